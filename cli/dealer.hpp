#pragma once

#include <cstdint>
#include <optional>

#include "arguments.hpp"

namespace taquin::cli {

/// Draws the boards that the flags of generate ask for.
class Dealer {
public:
    struct Deal {
        Board board;
        /// With --distance, its proven length.
        std::optional<int> length;
    };

    /// `solver` may be null without --distance, and else must outlive it.
    Dealer(const Arguments& arguments, Solver* solver);

    Deal next(const Limits& limits);

    const Board& goal() const { return goal_; }
    std::uint64_t seed() const { return seed_; }

private:
    Board goal_;
    std::uint64_t seed_;
    std::optional<Generator> uniform_;
    std::optional<DistanceGenerator> rated_;
};

}  // namespace taquin::cli
