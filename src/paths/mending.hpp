#pragma once

#include <cstddef>

#include "puzzle/position.hpp"

namespace taquin {

/// What a path lacks to reach the goal: any path that solves `position`, put in after `step` moves.
struct Gap {
    std::size_t step = 0;
    Position position;
};

/// Extends the path to the blank's home, and finds the moment when the tiles that it leaves misplaced are closest
/// together with the blank. Setting them right there is far cheaper than going back for them.
Gap find_gap(const Position& position, Path& path);

}  // namespace taquin
