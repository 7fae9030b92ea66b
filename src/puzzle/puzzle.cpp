#include "taquin/puzzle.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "puzzle/labels.hpp"
#include "puzzle/position.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace {

void check_start(const Board& board) {
    if (std::ranges::count(board.labels(), any_label) > 0)
        throw Error("? stands for any tile, so only a goal can have it");
}

/// Throws the error that such labels are on any other board.
Labelling labelling_for_named_goal(const Board& board) {
    if (board.is_numbered()) return Labelling::of(board);
    check_start(board);
    if (std::ranges::any_of(board.labels(), letter_of))
        throw Error("tiles with letters need a goal that is given as a board");
    return Labelling::of(Board(board.shape(), board.labels(), board.blank()));
}

/// The goal with the board's blank. Its other labels are the board's own.
Board as_pattern_for(const Board& board, const Board& goal) {
    check_start(board);
    std::unordered_map<Label, int> supply;
    std::unordered_map<Label, int> demand;
    for (const Label label : board.labels()) supply[label] += label != board.blank() ? 1 : 0;
    std::vector<Label> labels = goal.labels();
    for (const Label label : labels) demand[label] += label != goal.blank() && label != any_label ? 1 : 0;
    for (const Label label : labels) {
        if (demand[label] <= supply[label]) continue;
        throw Error("the goal needs " + std::to_string(demand[label]) + " of tile " + label_name(label) +
                    ", but the board has " + (supply[label] == 0 ? "none" : "only " + std::to_string(supply[label])));
    }
    if (goal.blank_cell() != no_cell) labels[goal.blank_cell()] = board.blank();
    return Board::with_alike(goal.shape(), std::move(labels), board.blank());
}

bool suits(Label label, Label wanted) { return wanted == label || wanted == any_label; }

Board in_labels_of(const Board& board, const Board& goal) {
    if (board.shape() != goal.shape()) {
        throw Error("the board is " + shape_name(board.shape()) + " but its goal is " + shape_name(goal.shape()));
    }
    if (!board.is_numbered() || !goal.is_numbered()) return as_pattern_for(board, goal);
    const Labelling from = Labelling::of(goal);
    const Labelling to = Labelling::of(board);
    if (from == to) return goal;
    std::vector<Label> labels = goal.labels();
    for (Label& label : labels) label = label == from.blank ? to.blank : to.tile(from.place(label));
    return {goal.shape(), std::move(labels), to.blank};
}

/// The board after as many steps as stay on it, and their count.
std::pair<Board, std::size_t> follow(const Board& board, std::span<const Move> path) {
    check_start(board);
    Position labelled{board.shape(), board.labels(), board.blank_cell()};
    std::size_t steps = 0;
    while (steps < path.size() && labelled.apply(path[steps])) ++steps;
    return {board.rearranged(std::move(labelled.tiles)), steps};
}

std::string explain_illegal_step(std::size_t step, Move move) {
    constexpr std::array edges{"top", "bottom", "left", "right"};
    return "step " + std::to_string(step + 1) + " would take the blank off the " + edges[static_cast<int>(move)] +
           " edge of the board";
}

std::string explain_unfinished(const Board& result, const Board& goal, std::size_t steps) {
    int misplaced = 0;
    for (int cell = 0; cell < goal.shape().cells(); ++cell) {
        misplaced += cell != result.blank_cell() && !suits(result.labels()[cell], goal.labels()[cell]) ? 1 : 0;
    }
    // With free cells, a missing tile may leave no other in a wrong place.
    misplaced = std::max(misplaced, 1);
    return (steps == 0 ? "there are no moves, and " : "every step is legal, but at the end ") +
           std::to_string(misplaced) + (misplaced == 1 ? " tile is" : " tiles are") + " out of place";
}

}  // namespace

Puzzle::Puzzle(Board board, Goal goal)
    : board_(std::move(board)), goal_(goal_board(board_.shape(), goal, labelling_for_named_goal(board_))) {}

Puzzle::Puzzle(Board board, const Board& goal) : board_(std::move(board)), goal_(in_labels_of(board_, goal)) {}

bool fits(const Board& board, const Board& goal) { return std::ranges::equal(board.labels(), goal.labels(), suits); }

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
    } else if (!fits(result, puzzle.goal())) {
        reason = explain_unfinished(result, puzzle.goal(), steps);
    }
    return {reason.empty(), steps, std::move(result), std::move(reason)};
}

}  // namespace taquin
