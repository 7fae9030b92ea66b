#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "platform/budget.hpp"
#include "puzzle/position.hpp"

namespace taquin {

/// Finds ever shorter paths for one position, in rounds of beam searches that double in width.
///
/// The rounds do not depend on the limits, and a search that is cut short counts for nothing. So a larger budget
/// never gives a longer path.
class AnytimeSearch {
public:
    /// `first` is any path that solves the position. `memory` is in bytes, and also covers that path and one copy of
    /// it.
    AnytimeSearch(const Position& position, Metric metric, Path first, int threads, std::uint64_t memory);

    /// Does the next round of work, each about twice the last, or as much of it as the budget allows; a round that is
    /// cut short starts again with the next call. Returns false when no further round can help.
    bool improve(Budget& budget);

    /// Always a legal path to the goal.
    const Path& best() const { return best_; }
    /// In the metric.
    int best_length() const { return best_length_; }

private:
    enum class Method { net, descent, lines };

    /// How many searches of this width can run side by side. 0 if not even one fits the memory.
    int lanes(int width) const;
    void run(Method method, Budget& budget);
    std::optional<Path> search(Method method, int variant, Budget& budget) const;

    /// Only the part of the board that needs work.
    Position position_;
    Metric metric_;
    int threads_;
    std::uint64_t memory_;
    int manhattan_;
    std::vector<Method> methods_;

    Path best_;
    int best_length_;
    int width_;
    int round_ = 0;
    /// Of those that cannot be any wider.
    int last_rounds_ = 0;
};

}  // namespace taquin
