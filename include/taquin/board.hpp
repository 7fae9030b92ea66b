#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace taquin {

/// The number written on a tile, or the one that stands for the blank.
using Label = int;

inline constexpr int max_cells = 1'000'000;

struct Shape {
    int rows = 0;
    int cols = 0;

    constexpr int cells() const { return rows * cols; }
    friend constexpr bool operator==(Shape, Shape) = default;
};

/// A valid arrangement of N >= 2 cells: the labels 0..N-1 or 1..N, each once, of which one is the blank.
class Board {
public:
    /// `labels` go row by row. Unless `blank` names another, the blank is 0 among 0..N-1 and N among 1..N.
    /// Throws Error if that is no board.
    Board(Shape shape, std::vector<Label> labels, std::optional<Label> blank = {});

    Shape shape() const { return shape_; }
    const std::vector<Label>& labels() const { return labels_; }
    Label blank() const { return labels_[static_cast<std::size_t>(blank_cell_)]; }
    /// The blank's index in `labels()`.
    int blank_cell() const { return blank_cell_; }

    friend bool operator==(const Board&, const Board&) = default;

private:
    Shape shape_;
    std::vector<Label> labels_;
    int blank_cell_ = 0;
};

enum class Goal {
    blank_last,   ///< The tiles in order, then the blank.
    blank_first,  ///< The blank, then the tiles in order.
    ordered,      ///< All labels in order, the blank's too.
    snail,        ///< Clockwise from the top left, the blank at the end of the spiral.
};

/// A named goal in the labels 0..N-1, or in 1..N if `blank` is N.
Board goal_board(Shape shape, Goal goal = Goal::blank_last, Label blank = 0);

}  // namespace taquin
