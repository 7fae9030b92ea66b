#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "paths/region.hpp"

namespace taquin {

/// The moves that it takes to carry one tile to its cell in a line, when the cells before that are fixed.
/// Points are in the line's view, counted from that cell.
class CarryTable {
public:
    static const CarryTable& instance();

    /// Exact near the cell. Farther out it is an estimate, which some move still lowers.
    int moves(Point tile, Point blank) const {
        constexpr int moves_per_step = 5;
        const Point near_tile = clamp(tile, reach - 1);
        const Point shifted = blank + (near_tile - tile);
        const Point near_blank = clamp(shifted, reach);
        return table_[index(near_tile) * window.cells() + index(near_blank)] +
               moves_per_step * distance(tile, near_tile) + distance(shifted, near_blank);
    }

private:
    static constexpr int reach = 5;
    static constexpr Shape window{reach + 1, 2 * reach + 1};

    CarryTable();
    static Point clamp(Point point, int most) {
        return {std::clamp(point.row, 0, most), std::clamp(point.col, -most, most)};
    }
    static int index(Point point) { return cell_of(window, point) + reach; }

    std::vector<std::uint8_t> table_;
};

}  // namespace taquin
