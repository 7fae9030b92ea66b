#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "taquin/solver.hpp"

namespace taquin {

inline constexpr int other_line = -1;

/// How many tiles must leave a row or column so that the rest of its own tiles are in order: all but a longest
/// rising sequence. Counting the pairs in conflict instead would overestimate.
///
/// `goal_place(place)` gives where in the line the tile at `place` belongs, or `other_line`.
template <class GoalPlace>
int tiles_to_leave(int line_length, GoalPlace goal_place) {
    // Patience sorting: a tile that does not start a new pile covers the least top above it.
    int leaving = 0;
    if (line_length < 64) {
        std::uint64_t tops = 0;
        for (int place = 0; place < line_length; ++place) {
            // Shifted so that a tile of another line has no bit, and needs no branch.
            const std::uint64_t tile = (std::uint64_t{1} << (goal_place(place) + 1)) >> 1;
            const std::uint64_t above = tops & (0 - tile);
            leaving += above != 0 ? 1 : 0;
            tops ^= tile | (above & (0 - above));
        }
        return leaving;
    }
    std::array<int, max_solve_side> tops;
    int piles = 0;
    for (int place = 0; place < line_length; ++place) {
        const int tile = goal_place(place);
        if (tile == other_line) continue;
        if (piles == 0 || tile > tops[piles - 1]) {
            tops[piles++] = tile;
        } else {
            *std::lower_bound(tops.begin(), tops.begin() + piles, tile) = tile;
            ++leaving;
        }
    }
    return leaving;
}

}  // namespace taquin
