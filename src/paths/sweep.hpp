#pragma once

#include "paths/beam.hpp"

namespace taquin {

/// Tours the blank over the whole board, again and again, until the tiles are about `aim` cells from their
/// goals on average. It places no tile, but nearly every move brings one closer. Returns false if the budget ends.
bool sweep(Walk& walk, double aim, Effort effort, Budget& budget);

}  // namespace taquin
