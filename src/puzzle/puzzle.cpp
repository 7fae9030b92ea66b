#include "taquin/puzzle.hpp"

#include <array>
#include <utility>

#include "puzzle/labels.hpp"
#include "puzzle/position.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace {

Board in_labels_of(const Board& board, const Board& goal) {
    if (board.shape() != goal.shape()) {
        throw Error("the board is " + shape_name(board.shape()) + " but its goal is " + shape_name(goal.shape()));
    }
    const Labelling from = Labelling::of(goal);
    const Labelling to = Labelling::of(board);
    if (from == to) return goal;
    std::vector<Label> labels = goal.labels();
    for (Label& label : labels) label = label == from.blank ? to.blank : to.tile(from.place(label));
    return {goal.shape(), std::move(labels), to.blank};
}

/// The board after as many steps as stay on it, and their count.
std::pair<Board, std::size_t> follow(const Board& board, std::span<const Move> path) {
    Position labelled{board.shape(), board.labels(), board.blank_cell()};
    std::size_t steps = 0;
    while (steps < path.size() && labelled.apply(path[steps])) ++steps;
    return {Board(board.shape(), std::move(labelled.tiles), board.blank()), steps};
}

std::string explain_illegal_step(std::size_t step, Move move) {
    constexpr std::array edges{"top", "bottom", "left", "right"};
    return "step " + std::to_string(step + 1) + " would take the blank off the " + edges[static_cast<int>(move)] +
           " edge of the board";
}

std::string explain_unfinished(const Board& result, const Board& goal, std::size_t steps) {
    int misplaced = 0;
    for (int cell = 0; cell < goal.shape().cells(); ++cell) {
        misplaced += cell != result.blank_cell() && result.labels()[cell] != goal.labels()[cell] ? 1 : 0;
    }
    return (steps == 0 ? "there are no moves, and " : "every step is legal, but at the end ") +
           std::to_string(misplaced) + (misplaced == 1 ? " tile is" : " tiles are") + " out of place";
}

}  // namespace

Puzzle::Puzzle(Board board, Goal goal)
    : board_(std::move(board)), goal_(goal_board(board_.shape(), goal, Labelling::of(board_))) {}

Puzzle::Puzzle(Board board, const Board& goal) : board_(std::move(board)), goal_(in_labels_of(board_, goal)) {}

std::optional<Board> after_move(const Board& board, Move move) {
    auto [result, steps] = follow(board, {&move, 1});
    if (steps == 0) return {};
    return std::move(result);
}

Verdict verify(const Puzzle& puzzle, std::span<const Move> path) {
    auto [result, steps] = follow(puzzle.board(), path);
    std::string reason;
    if (steps < path.size()) {
        reason = explain_illegal_step(steps, path[steps]);
    } else if (result != puzzle.goal()) {
        reason = explain_unfinished(result, puzzle.goal(), steps);
    }
    return {reason.empty(), steps, std::move(result), std::move(reason)};
}

}  // namespace taquin
