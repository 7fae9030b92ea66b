#pragma once

#include "coach/path_memory.hpp"
#include "solver/context.hpp"

namespace taquin {

/// The move with the tile that it pushes. The board's `tiles` are labels.
NextMove with_tile(NextMove next, const Position& board);

/// `Solver::hint`. It starts from what `memory` knows of the board, and adds the paths that it gives.
Hint find_hint(const Puzzle& puzzle, const Limits& limits, const SolveOptions& options, SolverContext& context,
               PathMemory& memory);

}  // namespace taquin
