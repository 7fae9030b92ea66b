#pragma once

#include <cstdint>

#include "platform/budget.hpp"
#include "puzzle/position.hpp"

namespace taquin {

/// Finds ever shorter paths for one position, in rounds of growing effort.
class AnytimeSearch {
public:
    /// `first` is any path that solves the position. `memory` is in bytes.
    AnytimeSearch(const Position& position, Metric metric, Path first, int threads, std::uint64_t memory);

    /// Does the next round of work, each about twice the last, or as much of it as the budget allows.
    /// Returns false when no further round can help.
    bool improve(Budget& budget);

    /// Always a legal path to the goal.
    const Path& best() const { return best_; }
    /// In the metric.
    int best_length() const { return best_length_; }

private:
    Path best_;
    int best_length_;
};

}  // namespace taquin
