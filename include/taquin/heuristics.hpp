#pragma once

#include <span>
#include <vector>

#include "taquin/solver.hpp"

// For judging a heuristic of one's own. `SolveOptions::own_heuristic` runs it, and `Tally` sums its counts.

namespace taquin {

/// The value of one of taquin's own. Throws Error if the puzzle is unsolvable, or the heuristic does not take it.
int bound(Solver& solver, const Puzzle& puzzle, Heuristic heuristic);

struct Overestimate {
    Board board;
    double estimate = 0;
    /// The length of a path from the board, and a shortest one if `optimal`.
    int length = 0;
    bool optimal = false;
};

/// Where the heuristic, rounded up, is certainly too high: among these boards, and those on a best path of each. It is
/// asked on the calling thread, once about each board but the goal. The limits are for each puzzle.
std::vector<Overestimate> overestimates(Solver& solver, std::span<const Puzzle> puzzles, const OwnHeuristic& heuristic,
                                        const Limits& limits = {});

}  // namespace taquin
