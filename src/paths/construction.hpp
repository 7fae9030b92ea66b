#pragma once

#include "paths/region.hpp"

namespace taquin {

/// A path for any solvable position, in time about linear in its length. It places one tile at a time, line by line,
/// which takes three to four times the Manhattan distance.
Path construct_path(const Position& position);

/// The same for one outer line, of at least 2 cells, on a board at least 3 deep.
Path construct_line(const Position& position, const Line& line);

}  // namespace taquin
