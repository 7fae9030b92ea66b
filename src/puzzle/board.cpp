#include "taquin/board.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>

#include "puzzle/cell_set.hpp"
#include "puzzle/labels.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace {

using std::to_string;

bool has(const std::vector<Label>& labels, Label label) { return std::ranges::find(labels, label) != labels.end(); }

bool is_letter(Label label) { return label >= letter_label('A') && label <= letter_label('Z'); }

std::string label_range(Label first, int cells) { return to_string(first) + ".." + to_string(first + cells - 1); }

/// Why the labels are not `first`, `first` + 1... in some order, given one that is out of range or repeated.
std::string explain_labels(const std::vector<Label>& labels, Label first, Label blank, Label culprit) {
    const int cells = static_cast<int>(labels.size());
    const auto in_range = [&](Label label) { return label >= first && label < first + cells; };
    CellSet present(cells + 1);
    for (const Label label : labels) {
        if (in_range(label)) present.insert(label);
    }
    Label missing = first;
    while (present.contains(missing)) ++missing;
    const std::string gap = " and " + to_string(missing) + (missing == blank ? ", the blank," : "") + " is missing";

    if (!in_range(culprit)) {
        return "tile " + to_string(culprit) + (culprit < 0 ? " is negative" : " is too large") + gap + ": a board of " +
               to_string(cells) + " cells holds " + label_range(0, cells) + " or " + label_range(1, cells);
    }
    const auto times = std::ranges::count(labels, culprit);
    return (culprit == blank ? "the blank, " + to_string(culprit) + "," : "tile " + to_string(culprit)) + " appears " +
           (times == 2 ? "twice" : to_string(times) + " times") + gap;
}

void check_cells(Shape shape, const std::vector<Label>& labels) {
    check_shape(shape);
    if (std::cmp_equal(labels.size(), shape.cells())) return;
    throw Error("a " + shape_name(shape) + " board has " + to_string(shape.cells()) + " cells, not " +
                to_string(labels.size()));
}

/// The cells clockwise from the top left.
std::vector<int> spiral(Shape shape) {
    std::vector<int> cells;
    cells.reserve(shape.cells());
    int cell = -1;
    int leg = shape.cols;
    int next_leg = shape.rows - 1;
    for (int turn = 0; leg > 0; ++turn) {
        const int step = (turn % 2 == 0 ? 1 : shape.cols) * (turn % 4 < 2 ? 1 : -1);
        for (int done = 0; done < leg; ++done) cells.push_back(cell += step);
        leg = std::exchange(next_leg, leg - 1);
    }
    return cells;
}

}  // namespace

std::string shape_name(Shape shape) { return to_string(shape.rows) + "x" + to_string(shape.cols); }

void check_shape(Shape shape) {
    const std::int64_t cells = std::int64_t{shape.rows} * shape.cols;
    if (shape.rows < 1 || shape.cols < 1 || cells < 2) {
        throw Error(shape_name(shape) + " is too small: a board has at least 2 cells");
    }
    if (cells > max_cells) throw Error(shape_name(shape) + " is too large: the limit is 1,000,000 cells");
}

Board::Board(Shape shape, std::vector<Label> labels, std::optional<Label> blank)
    : shape_(shape), labels_(std::move(labels)) {
    check_cells(shape, labels_);
    const int cells = shape.cells();
    const Label first = !has(labels_, 0) && (has(labels_, cells) || blank == cells) ? 1 : 0;
    blank_ = blank.value_or(first == 0 ? 0 : cells);
    CellSet seen(cells + 1);
    for (int cell = 0; cell < cells; ++cell) {
        const Label label = labels_[cell];
        if (label < first || label >= first + cells || !seen.insert(label)) {
            throw Error(explain_labels(labels_, first, blank_, label));
        }
        if (label == blank_) blank_cell_ = cell;
    }
    if (labels_[blank_cell_] != blank_) {
        throw Error("the blank cannot be " + to_string(blank_) + ": the labels are " + label_range(first, cells));
    }
}

Board Board::with_alike(Shape shape, std::vector<Label> labels, Label blank) {
    check_cells(shape, labels);
    for (const Label label : labels) {
        if (label != any_label && (label < 0 || (label > max_cells && !is_letter(label))))
            throw Error("tile " + to_string(label) + (label < 0 ? " is negative" : " is too large"));
    }
    const auto blanks = std::ranges::count(labels, blank);
    if (blanks > 1) throw Error("the blank appears " + to_string(blanks) + " times; several blanks are not supported");
    if (blank < 0 || (blanks == 0 && !has(labels, any_label))) throw Error("the blank is missing");

    Board board;
    board.shape_ = shape;
    board.blank_ = blank;
    board.blank_cell_ = blanks == 0 ? no_cell : static_cast<int>(std::ranges::find(labels, blank) - labels.begin());
    const Label first = has(labels, 0) ? 0 : 1;
    CellSet seen(labels.size() + 1);
    board.is_numbered_ = std::ranges::all_of(
        labels, [&](Label label) { return label >= first && label < first + shape.cells() && seen.insert(label); });
    board.labels_ = std::move(labels);
    return board;
}

Board Board::rearranged(std::vector<Label> labels) const {
    return is_numbered_ ? Board(shape_, std::move(labels), blank_) : with_alike(shape_, std::move(labels), blank_);
}

std::string label_name(Label label) {
    if (label == any_label) return "?";
    return letter_of(label) != 0 ? std::string(1, letter_of(label)) : to_string(label);
}

Labelling Labelling::of(const Board& board) {
    return {board.blank() == 0 || has(board.labels(), 0) ? 0 : 1, board.blank()};
}

Board goal_board(Shape shape, Goal goal, Labelling labelling) {
    std::vector<Label> labels(shape.cells());
    std::iota(labels.begin(), labels.end(), labelling.first);
    const auto blank = labels.begin() + (labelling.blank - labelling.first);
    if (goal == Goal::blank_first) {
        std::rotate(labels.begin(), blank, blank + 1);
    } else if (goal != Goal::ordered) {
        std::rotate(blank, blank + 1, labels.end());
    }
    if (goal == Goal::snail) {
        const std::vector<Label> in_order = labels;
        auto label = in_order.begin();
        for (const int cell : spiral(shape)) labels[cell] = *label++;
    }
    return {shape, std::move(labels), labelling.blank};
}

Board goal_board(Shape shape, Goal goal, Label blank) {
    check_shape(shape);
    if (blank < 0 || blank > shape.cells()) {
        throw Error("the blank cannot be " + to_string(blank) + ": the labels are " + label_range(0, shape.cells()) +
                    " or " + label_range(1, shape.cells()));
    }
    return goal_board(shape, goal, Labelling::with_blank(shape, blank));
}

Board to_board(Position position, const Board& goal) {
    for (int& tile : position.tiles) tile = goal.labels()[tile];
    return {position.shape, std::move(position.tiles), goal.blank()};
}

}  // namespace taquin
