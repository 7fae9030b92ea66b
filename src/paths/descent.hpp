#pragma once

#include <optional>

#include "paths/beam.hpp"

namespace taquin {

/// A beam search straight for the goal: for small boards, and those whose tiles are near their cells. It goes by the
/// local net where that pays, else by displacements and linear conflicts. Each attempt weighs the tiles a little
/// differently. If it stalls, the path ends short of the goal. Nothing if the budget ends.
std::optional<Path> descend(const Position& position, int attempt, Effort effort, Budget& budget);

/// The memory that it needs, beside the board and the path.
std::uint64_t descent_bytes(Shape shape, Effort effort);

}  // namespace taquin
