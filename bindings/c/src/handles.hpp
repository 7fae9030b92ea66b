#pragma once

#include <memory>
#include <optional>
#include <string>

#include "boundary.hpp"
#include "taquin/solver.hpp"

struct taquin_board {
    taquin::Board board;
    // What its text stated.
    std::shared_ptr<const taquin_board> goal;
    std::optional<taquin::Metric> metric;
    std::optional<std::string> id;
};

struct taquin_solver {
    /// Shared with the generators that use it.
    std::shared_ptr<taquin::Solver> solver;
};

namespace taquin::c {

inline Puzzle to_puzzle(const taquin_board* board, const taquin_board* goal) {
    const Board& start = required(board, "the board")->board;
    if (board->goal) goal = board->goal.get();
    return goal != nullptr ? Puzzle(start, goal->board) : Puzzle(start);
}

}  // namespace taquin::c
