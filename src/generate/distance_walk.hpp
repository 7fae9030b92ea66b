#pragma once

#include <optional>

#include "platform/budget.hpp"
#include "puzzle/position.hpp"
#include "puzzle/random.hpp"

namespace taquin {

struct RatedPosition {
    Position position;
    /// Of its shortest path, proven.
    int length = 0;
    std::optional<Path> path;
};

struct WalkResult {
    /// Only if the walk got all the way.
    std::optional<RatedPosition> found;
    /// Its moves that took a tile nearer to its cell, but into a linear conflict.
    int detours = 0;
    /// The most moves that it managed.
    int reach = 0;
};

struct WalkRequest {
    Shape shape;
    int home = 0;
    Metric metric = Metric::single;
    int length = 0;
    bool blank_home = false;
    /// The least, spread evenly over the walk.
    int detours = 0;

    bool can_detour() const;
};

/// Tries to walk `length` random moves from the goal such that each raises a lower bound by one. The walk is then its
/// own proof, so this needs no solver and takes any size. It gives up soon if it is stuck, or the budget ends.
///
/// The bound counts the tiles that must cross each border between two rows or columns. A single-tile move takes one
/// tile over one border, so their sum is a bound: the Manhattan distance, to which linear conflicts add. A multi-tile
/// move takes one tile over each of several parallel borders, so there it is the largest count between rows plus the
/// largest between columns.
WalkResult walk_outwards(const WalkRequest& request, Random& random, Budget& budget);

}  // namespace taquin
