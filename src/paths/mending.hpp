#pragma once

#include <cstddef>
#include <vector>

#include "puzzle/position.hpp"

namespace taquin {

/// Extends the path to the blank's home, and sorts the tiles that it leaves misplaced into groups that can each be set
/// right alone. Each holds tiles close together, unless there are too many to treat apart.
std::vector<std::vector<int>> find_leftovers(const Position& position, Path& path);

/// What a path lacks to place some tiles: any path that solves `position`, put in after `step` moves.
struct Gap {
    std::size_t step = 0;
    Position position;
};

/// Finds the moment when a group of leftovers is closest together with the blank. Setting them right there is far
/// cheaper than going back for them.
Gap find_gap(const Position& position, const Path& path, const std::vector<int>& group);

}  // namespace taquin
