#pragma once

#include <optional>

#include "paths/beam.hpp"

namespace taquin {

/// Beam searches straight for the goal, on Manhattan distance and linear conflicts: for small boards and nearly solved
/// ones. Each try gives more weight to the tiles that the last left behind. If all stall, the path ends short of the
/// goal. Nothing if the budget ends.
std::optional<Path> descend(const Position& position, int tries, Effort effort, Budget& budget);

}  // namespace taquin
