#pragma once

#include "puzzle/position.hpp"

namespace taquin {

/// A path for any solvable position, in time about linear in its length. It places one tile at a time, line by line,
/// which takes three to four times the Manhattan distance.
Path construct_path(const Position& position);

}  // namespace taquin
