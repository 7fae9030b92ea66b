#pragma once

#include <string>
#include <vector>

#include "puzzle/position.hpp"
#include "taquin/board.hpp"

namespace taquin {

/// As in "3x4".
std::string shape_name(Shape shape);

/// Throws Error unless a board can have this shape. After it, `shape.cells()` cannot overflow.
void check_shape(Shape shape);

/// How a board writes its tiles and its blank.
struct Labelling {
    /// The smallest label: 0 or 1.
    Label first = 0;
    Label blank = 0;

    static Labelling of(const Board& board);
    /// 0..N-1, or 1..N if `blank` is N.
    static Labelling with_blank(Shape shape, Label blank) { return {blank == shape.cells() ? 1 : 0, blank}; }

    /// The place of a tile among the tiles in order, from 0.
    int place(Label tile) const { return tile - first - (tile > blank ? 1 : 0); }
    Label tile(int place) const { return place + first + (place + first >= blank ? 1 : 0); }

    friend bool operator==(Labelling, Labelling) = default;
};

Board goal_board(Shape shape, Goal goal, Labelling labelling);

/// The position in the labels of `goal`, which has its shape and home.
Board to_board(Position position, const Board& goal);

}  // namespace taquin
