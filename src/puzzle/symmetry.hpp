#pragma once

#include "puzzle/position.hpp"
#include "taquin/puzzle.hpp"

namespace taquin {

/// One of the eight symmetries of a rectangle: the flips first, then the transposition.
struct Symmetry {
    bool flip_rows = false;
    bool flip_cols = false;
    bool transpose = false;

    Symmetry inverse() const { return transpose ? Symmetry{flip_cols, flip_rows, true} : *this; }

    Shape operator()(Shape shape) const { return transpose ? Shape{shape.cols, shape.rows} : shape; }
    /// Where a cell of `shape` goes.
    int operator()(Shape shape, int cell) const;
    Move operator()(Move move) const;
    Path operator()(Path path) const;
    /// Not for a pattern.
    Position operator()(const Position& position) const;

    friend bool operator==(Symmetry, Symmetry) = default;
};

/// The symmetry that leaves no more columns than rows, and the blank's home on the lowest cell that it can.
/// All goals with the same result share their tables.
Symmetry normalising_symmetry(Shape shape, int home);

/// The puzzle in its own orientation. It is only a pattern if its tiles can be numbered in several solvable ways.
Position to_position(const Puzzle& puzzle);

struct NormalForm {
    explicit NormalForm(const Puzzle& puzzle);

    /// From the caller's orientation to that of `position`.
    Symmetry symmetry;
    Position position;
};

}  // namespace taquin
