#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solver/context.hpp"

namespace taquin {

/// A board that a player has passed through, and what is known of it.
struct Station {
    /// The steps made before it.
    std::size_t step = 0;
    /// Of the best path known, which starts with `next`. That lacks its tile.
    int length = 0;
    std::optional<NextMove> next;
    int bound = 0;
};

/// The start, and the board after each move.
struct LineOfPlay {
    std::vector<Station> stations;
    /// For the start.
    Solution best;
    /// Set if a limit left a length unproven.
    std::optional<Stop> stopped;
};

/// Finds the distances along legal moves on a solvable puzzle. At least half of the limits go to the start.
LineOfPlay measure_line(const Puzzle& puzzle, std::span<const Move> moves, Metric metric, const Limits& limits,
                        SolverContext& context);

/// That part of the limits on time and nodes.
Limits share_of(Limits limits, double share);

}  // namespace taquin
