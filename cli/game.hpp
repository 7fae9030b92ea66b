#pragma once

#include <optional>

#include "taquin/solver.hpp"

namespace taquin::cli {

/// A puzzle being played.
class Game {
public:
    Game(Puzzle puzzle, Metric metric) : puzzle_(std::move(puzzle)), board_(puzzle_.board()), metric_(metric) {}

    const Puzzle& start() const { return puzzle_; }
    const Board& board() const { return board_; }
    const Board& goal() const { return puzzle_.goal(); }
    Metric metric() const { return metric_; }
    bool solved() const { return fits(board_, goal()); }
    int moves_made() const { return length(made_, metric_); }

    /// Does nothing if the blank would leave the board.
    void move(Move move);
    void undo();
    void restart();

    /// For the board as it stands, if `learn` was called since it last changed.
    const std::optional<Hint>& hint() const { return hint_; }
    Hint think(Solver& solver, const Limits& limits) const;
    /// Takes what `think` gave for the board as it stands.
    void learn(Hint hint);

private:
    bool step(Move move);

    Puzzle puzzle_;
    Board board_;
    Metric metric_;
    Path made_;
    /// The best known way on from `board_`, so that a hurried search never loses ground.
    Path way_on_;
    std::optional<Hint> hint_;
};

}  // namespace taquin::cli
