#pragma once

#include <optional>

#include "paths/beam.hpp"

namespace taquin {

/// Beam searches straight for the goal: for small boards, and those whose tiles are near their cells. They go by the
/// local net where that pays, else by displacements and linear conflicts. Each try gives more weight to the tiles that
/// the last left behind. If all stall, the path ends short of the goal. Nothing if the budget ends.
std::optional<Path> descend(const Position& position, int tries, Effort effort, Budget& budget);

/// The memory that it needs, beside the board and the path.
std::uint64_t descent_bytes(Shape shape, Effort effort);

}  // namespace taquin
