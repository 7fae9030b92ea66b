#include "bounds/multi/families.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

namespace taquin::multi {

namespace {

int crossing(Shape shape, Axis axis, int line, int to) {
    return axis == row_axis ? line * shape.cols + to : to * shape.cols + line;
}

std::vector<int> cells_along(Shape shape, Axis axis, int blank) {
    std::vector<int> cells;
    for (int i = 0; i < shape.cells(); ++i) {
        const int cell = axis == row_axis ? i : crossing(shape, axis, i / shape.rows, i % shape.rows);
        if (cell != blank) cells.push_back(cell);
    }
    return cells;
}

Sequence places_in(const std::vector<int>& cells, const std::vector<int>& wanted) {
    Sequence places = in_order;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        places[i] = static_cast<std::uint8_t>(std::ranges::find(cells, wanted[i]) - cells.begin());
    }
    return places;
}

}  // namespace

FamilyGraph::FamilyGraph(Shape shape) : shape_(shape) {
    assert(shape.rows >= 2 && shape.cols >= 2 && shape.cells() <= max_family_cells);
    for (const Axis axis : {row_axis, column_axis}) {
        for (int line = 0; line < lines(axis); ++line) {
            for (int to = 0; to < lines(other(axis)); ++to) {
                const int blank = crossing(shape, axis, line, to);
                turns_[axis][line][to] =
                    places_in(cells_along(shape, axis, blank), cells_along(shape, other(axis), blank));
            }
        }
    }
}

Family FamilyGraph::family(const Position& position, Axis axis) const {
    Family by_rows{.line = position.blank / shape_.cols};
    int place = 0;
    for (const int tile : position.tiles) {
        if (tile == position.home()) continue;
        by_rows.tiles[place++] = static_cast<std::uint8_t>(tile > position.home() ? tile - 1 : tile);
    }
    return axis == row_axis ? by_rows : turn(by_rows, position.blank % shape_.cols);
}

Sequence FamilyGraph::mirror_places(Axis axis, int line) const {
    const auto mirror = [&](int cell) { return cell + shape_.cols - 1 - 2 * (cell % shape_.cols); };
    const int blank = crossing(shape_, axis, line, 0);
    std::vector<int> wanted = cells_along(shape_, axis, mirror(blank));
    std::ranges::transform(wanted, wanted.begin(), mirror);
    return places_in(cells_along(shape_, axis, blank), wanted);
}

}  // namespace taquin::multi
