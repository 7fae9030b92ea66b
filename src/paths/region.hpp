#pragma once

#include <algorithm>
#include <cstdlib>

#include "puzzle/position.hpp"

namespace taquin {

/// A cell by its coordinates, or the step from one cell to another.
struct Point {
    int row = 0;
    int col = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.row + b.row, a.col + b.col}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.row - b.row, a.col - b.col}; }
    friend constexpr Point operator*(int times, Point a) { return {times * a.row, times * a.col}; }
    friend constexpr bool operator==(Point, Point) = default;
};

constexpr int dot(Point a, Point b) { return a.row * b.row + a.col * b.col; }
inline int distance(Point a, Point b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }
constexpr Point point_of(Shape shape, int cell) { return {cell / shape.cols, cell % shape.cols}; }
constexpr int cell_of(Shape shape, Point point) { return point.row * shape.cols + point.col; }

inline constexpr std::array<Point, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
constexpr Point step_of(Move move) { return steps[static_cast<int>(move)]; }

/// A rectangle of cells.
struct Region {
    Point corner;
    Shape shape;

    constexpr bool contains(Point point) const {
        const Point inner = point - corner;
        return inner.row >= 0 && inner.col >= 0 && inner.row < shape.rows && inner.col < shape.cols;
    }

    /// Grows as far as it must to contain the point.
    constexpr void include(Point point) {
        const Point end{std::max(corner.row + shape.rows, point.row + 1),
                        std::max(corner.col + shape.cols, point.col + 1)};
        corner = {std::min(corner.row, point.row), std::min(corner.col, point.col)};
        shape = {end.row - corner.row, end.col - corner.col};
    }

    /// Grows by `margin` on each side, within the board.
    constexpr void widen(int margin, Shape board) {
        const Point last = corner + Point{shape.rows - 1 + margin, shape.cols - 1 + margin};
        include({std::max(corner.row - margin, 0), std::max(corner.col - margin, 0)});
        include({std::min(last.row, board.rows - 1), std::min(last.col, board.cols - 1)});
    }
};

/// An outer row or column of a region. In the line's own view it is row 0, and is filled from column 0 on.
struct Line {
    Point start;
    Move along = Move::right;
    Move inward = Move::down;
    /// Of the region, in that view.
    Shape shape;

    Point view(Point point) const { return {dot(point - start, step_of(inward)), dot(point - start, step_of(along))}; }
    Point on_board(Point seen) const { return start + seen.row * step_of(inward) + seen.col * step_of(along); }
    Move on_board(Move seen) const {
        const Move forward = is_vertical(seen) ? inward : along;
        return seen == Move::down || seen == Move::right ? forward : opposite(forward);
    }
    Point end() const { return on_board(Point{0, shape.cols - 1}); }
};

/// The line on the side that `inward` leads away from.
Line line_of(Region region, Move inward, Move along);

/// Takes from the region a line that does not hold `home` and starts close to `near`. The region tends to a square.
/// It must be larger than 2x2, and no side gets shorter than 2.
Line peel_line(Region& region, Point home, Point near);

/// The smallest region of at least 2x2 that holds the blank and every misplaced tile, and `margin` more cells on each
/// side where the board has them. It can be solved on its own.
Region disturbed_region(const Position& position, int margin);

/// The region as a board of its own. All its tiles must belong in it.
Position crop(const Position& position, Region region);

/// The puzzle with start and goal exchanged: its paths, reversed, solve the position.
Position inverse(const Position& position);

}  // namespace taquin
