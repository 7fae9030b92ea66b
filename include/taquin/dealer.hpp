#pragma once

#include <cstdint>
#include <optional>

#include "taquin/distance.hpp"

namespace taquin {

struct DealOptions {
    std::uint64_t seed = 0;
    GenerateOptions generate;
    std::optional<Distance> distance;
    /// How many boards will be wanted, so that more than `unique` can give are refused at once.
    std::uint64_t count = 0;
    /// Spreads the lengths of `count` boards evenly over `distance`, in order.
    bool rising = false;
};

struct Deal {
    Board board;
    /// The other fields are for boards at a distance. This is the proven length.
    std::optional<int> length;
    /// A shortest solution. `Dealer::next` gives one only if its proof has left one.
    std::optional<Path> path;
    /// The moves over the Manhattan distance: in the single-tile metric, for numbered tiles.
    std::optional<int> excess;
    /// How many shortest solutions there are, if at most 1,000 and quickly counted.
    std::optional<int> solution_count;
    /// In a rising pack, its place from 1.
    std::optional<std::uint64_t> level;
};

/// A `Generator` or, for a distance, a `DistanceGenerator`.
class Dealer {
public:
    /// `solver` may be null without a distance, and else must outlive it.
    Dealer(Solver* solver, Board goal, const DealOptions& options);

    Deal next(const Limits& limits = {});
    /// The same board and, at a distance, also `Deal::path` and `Deal::solution_count`.
    Deal next_with_solutions(const Limits& limits = {});

    const Board& goal() const { return goal_; }
    const DealOptions& options() const { return options_; }

private:
    int length_of_level(std::uint64_t level) const;

    Solver* solver_;
    Board goal_;
    DealOptions options_;
    std::optional<Generator> uniform_;
    std::optional<DistanceGenerator> rated_;
    std::uint64_t dealt_ = 0;
};

}  // namespace taquin
