#pragma once

#include <string>

#include "taquin/puzzle.hpp"

namespace taquin {

/// One sentence on what the inversions say of a numbered puzzle with at least two rows and columns.
std::string summarise_inversions(const Puzzle& puzzle);

}  // namespace taquin
