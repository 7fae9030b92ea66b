#pragma once

#include <span>

#include "paths/beam.hpp"

namespace taquin {

/// Fills one or more lines in order, by one beam search that also credits the tiles which the blank drags along.
/// Returns false if the budget ends.
bool peel(Walk& walk, std::span<const Line> lines, Effort effort, Budget& budget);

}  // namespace taquin
