#pragma once

#include <memory>

#include "boundary.hpp"
#include "taquin/solver.hpp"

struct taquin_board {
    taquin::Board board;
};

struct taquin_solver {
    /// Shared with the generators that use it.
    std::shared_ptr<taquin::Solver> solver;
};

namespace taquin::c {

inline Puzzle to_puzzle(const taquin_board* board, const taquin_board* goal) {
    const Board& start = required(board, "the board")->board;
    return goal != nullptr ? Puzzle(start, goal->board) : Puzzle(start);
}

}  // namespace taquin::c
