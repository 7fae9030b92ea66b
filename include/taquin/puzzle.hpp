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
    /// Throws Error unless the board is numbered.
    explicit Puzzle(Board board, Goal goal = Goal::blank_last);
    /// If both are numbered, tiles are matched smallest to smallest, so the two may label differently. Else a tile may
    /// end on any cell that has its label or `any_label`. Throws Error if the shapes differ, or the board lacks a tile.
    Puzzle(Board board, const Board& goal);

    const Board& board() const { return board_; }
    /// In the labels of `board()`.
    const Board& goal() const { return goal_; }
    Shape shape() const { return board_.shape(); }
    bool is_numbered() const { return board_.is_numbered() && goal_.is_numbered(); }

private:
    Board board_;
    Board goal_;
};

/// Whether the board is at the goal, which has its shape and labels.
bool fits(const Board& board, const Board& goal);

/// A board that fits the goal. Its free cells get the smallest numbers that the goal leaves unused, in reading order;
/// the last of them gets the blank, unless the goal places that.
Board solved_board(const Board& goal);

/// Takes time linear in the cells.
bool is_solvable(const Puzzle& puzzle);

/// Why the puzzle is solvable or not, in plain words.
std::string explain_solvability(const Puzzle& puzzle);

/// None unless the board is numbered.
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
