#pragma once

#include "puzzle/position.hpp"

namespace taquin {

/// A bound on the single-tile length of a solvable, numbered position, never below that of linear conflicts. It is far
/// higher where the disorder is far from the blank, and on strips. It reads the whole board, so no search keeps it up.
int crossing_bound(const Position& position);

}  // namespace taquin
