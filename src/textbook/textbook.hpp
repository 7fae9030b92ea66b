#pragma once

#include <cstdint>
#include <vector>

#include "platform/budget.hpp"
#include "puzzle/position.hpp"
#include "taquin/solver.hpp"
#include "textbook/group_cache.hpp"
#include "textbook/outcome.hpp"

namespace taquin {

struct TextbookOptions {
    /// Any but `automatic`.
    Method method = Method::idastar;
    Metric metric = Metric::single;
    Heuristic heuristic = Heuristic::conflicts;
    /// Groups of tiles named by goal cell; empty for a default. A tile in no group is a group by itself.
    std::vector<std::vector<int>> partition;
    /// Bytes for this search and its tables.
    std::uint64_t memory = std::uint64_t{1} << 30;
};

/// Throws Error if the method cannot take boards of this shape, or the options make no sense for them.
void check_textbook_options(Shape shape, int home, const TextbookOptions& options);

/// The searches as textbooks give them, for those who compare methods and as an oracle for the tuned ones.
/// It keeps the tables of its last partition, in memory only. Threads may share it.
class TextbookSolver {
public:
    /// Searches a solvable position, in any orientation, on the calling thread. It ends without a path when the budget
    /// or the memory is used up. Throws what `check_textbook_options` throws.
    Outcome search(const Position& position, const TextbookOptions& options, Budget& budget);

private:
    textbook::GroupCache tables_;
};

}  // namespace taquin
