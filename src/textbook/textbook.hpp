#pragma once

#include "platform/budget.hpp"
#include "puzzle/position.hpp"
#include "textbook/group_cache.hpp"
#include "textbook/outcome.hpp"
#include "textbook/textbook_options.hpp"

namespace taquin {

/// Throws Error if the method cannot take boards of this shape, or the options make no sense for them.
void check_textbook_options(Shape shape, int home, const TextbookOptions& options);

/// The searches as textbooks give them, for those who compare methods and as an oracle for the tuned ones.
/// It keeps the tables of its last partition, in memory only. Threads may share it.
class TextbookSolver {
public:
    /// Searches a position, in any orientation, on the calling thread. It ends without a path when the budget
    /// or the memory is used up. Only what `can_exhaust` may be given an unsolvable one.
    /// Throws what `check_textbook_options` throws, and Error if a fixed table fills up.
    Outcome search(const Position& position, const TextbookOptions& options, Budget& budget);

private:
    textbook::GroupCache tables_;
};

}  // namespace taquin
