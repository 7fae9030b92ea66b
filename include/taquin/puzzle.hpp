#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "taquin/board.hpp"
#include "taquin/moves.hpp"

namespace taquin {

/// A board and the goal that it should reach.
class Puzzle {
public:
    explicit Puzzle(Board board, Goal goal = Goal::blank_last);
    /// Tiles are matched smallest to smallest, so the two may label differently. Throws Error if the shapes differ.
    Puzzle(Board board, const Board& goal);

    const Board& board() const { return board_; }
    /// In the labels of `board()`.
    const Board& goal() const { return goal_; }
    Shape shape() const { return board_.shape(); }

private:
    Board board_;
    Board goal_;
};

/// Takes time linear in the cells.
bool is_solvable(const Puzzle& puzzle);

/// Why the puzzle is solvable or not, in plain words.
std::string explain_solvability(const Puzzle& puzzle);

std::vector<Goal> reachable_goals(const Board& board);

/// The board itself if it is solvable; else with two tiles swapped or, on one row or column, the tiles reordered.
Board make_solvable(const Puzzle& puzzle);

/// The board after a move, or nothing if the blank would leave it.
std::optional<Board> after_move(const Board& board, Move move);

struct Verdict {
    bool solved = false;
    /// How many steps were made: fewer than the path has if the next one would leave the board.
    std::size_t steps = 0;
    /// The board after those steps.
    Board result;
    /// Empty if solved.
    std::string reason;
};

Verdict verify(const Puzzle& puzzle, std::span<const Move> path);

}  // namespace taquin
