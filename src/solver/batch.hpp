#pragma once

#include "solver/race.hpp"

namespace taquin {

using Deliver = std::function<void(std::size_t, Solution)>;

/// Throws Error if the request makes no sense for any puzzle, or the board is past the size limit.
void check_request(const Puzzle& puzzle, const Limits& limits, const SolveOptions& options);

/// Easy boards go one to a thread. A board that outlasts its quick try waits for the others, then gets all threads.
/// With a checkpoint, every board does.
void solve_batch(std::span<const Puzzle> puzzles, const Deliver& deliver, const Limits& limits,
                 const SolveOptions& options, SolverContext& context, Checkpoint* checkpoint);

}  // namespace taquin
