#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "paths/region.hpp"

namespace taquin {

/// The last two tiles of a line must go in together. This is the table of the moves which that takes, once both are
/// close, with the line's other tiles fixed. All points are in the line's view.
class LineEnd {
public:
    /// For a line of at least 2 cells in a region at least 3 deep.
    explicit LineEnd(const Line& line);

    /// Whether the table covers a tile there.
    bool covers(Point tile) const { return tile.row < reach && last_col_ - tile.col < reach; }

    /// On a strip, two covered tiles can still shut the blank out.
    bool covers(Point last_but_one, Point last, Point blank) const {
        return covers(last_but_one) && covers(last) && moves(last_but_one, last, blank) < max_cells;
    }

    /// Unless this is 0, some move lowers it and keeps both tiles covered.
    int moves(Point last_but_one, Point last, Point blank) const {
        const Point near{std::min(blank.row, reach), std::max(blank.col, last_col_ - reach)};
        const int inside = table_[(index(last_but_one) * cells + index(last)) * cells + index(near)];
        return inside == unseen ? max_cells : inside + distance(blank, near);
    }

private:
    static constexpr int reach = 4;
    // One more than the tiles' reach, for the blank to pass round them.
    static constexpr int side = reach + 1;
    static constexpr int cells = side * side;
    static constexpr std::uint8_t unseen = 255;

    static std::vector<std::uint8_t> build(Shape shape);
    int index(Point point) const { return point.row * side + last_col_ - point.col; }

    int last_col_;
    const std::uint8_t* table_;
};

}  // namespace taquin
