#pragma once

#include <vector>

#include "taquin/puzzle.hpp"
#include "vision/pieces.hpp"

namespace taquin::vision {

/// A rival that costs less than this much more than the best reading puts it in doubt. In nats.
inline constexpr double sure_margin = 4;

/// One way to read a board.
struct Arrangement {
    /// For each cell, the cell where its tile belongs.
    std::vector<int> places;
    int blank = 0;
    double cost = 0;

    int missing() const { return places[blank]; }
};

/// What one way of reading makes of one grid.
struct Finding {
    Puzzle puzzle;
    /// For each cell.
    std::vector<bool> in_doubt;
    /// How well the reading explains the image, to choose among grids.
    double fit = 0;

    bool is_sure() const { return std::ranges::count(in_doubt, true) == 0; }
};

/// Takes the cheapest arrangement, where one that cannot be solved costs `unsolvable_cost` more. Where a near rival
/// only exchanges `pieces` that look alike, those share a label. Any other puts the cells that it changes in doubt.
Finding weigh(Shape shape, std::vector<Arrangement> arrangements, double unsolvable_cost, const Pieces* pieces);

}  // namespace taquin::vision
