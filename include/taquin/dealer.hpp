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
};

struct Deal {
    Board board;
    /// At a distance, its proven length.
    std::optional<int> length;
};

/// A `Generator` or, for a distance, a `DistanceGenerator`.
class Dealer {
public:
    /// `solver` may be null without a distance, and else must outlive it.
    Dealer(Solver* solver, Board goal, const DealOptions& options);

    Deal next(const Limits& limits = {});

    const Board& goal() const { return goal_; }
    const DealOptions& options() const { return options_; }

private:
    Board goal_;
    DealOptions options_;
    std::optional<Generator> uniform_;
    std::optional<DistanceGenerator> rated_;
};

}  // namespace taquin
