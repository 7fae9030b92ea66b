#pragma once

#include "paths/beam.hpp"

namespace taquin {

/// Tours the blank over the whole board, again and again, until the tiles are a few cells from their goals.
/// It places no tile, but nearly every move brings one closer. Returns false if the budget ends.
bool sweep(Walk& walk, Effort effort, Budget& budget);

}  // namespace taquin
