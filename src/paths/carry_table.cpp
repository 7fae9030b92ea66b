#include "paths/carry_table.hpp"

#include "platform/breadth_first.hpp"

namespace taquin {

const CarryTable& CarryTable::instance() {
    static const CarryTable table;
    return table;
}

// Breadth-first from the goal.
CarryTable::CarryTable() {
    constexpr std::uint8_t unseen = 255;
    const auto is_free = [](Point point) { return point == clamp(point, reach) && (point.row > 0 || point.col >= 0); };
    const auto entry = [&](Point tile, Point blank) -> std::uint8_t& {
        return table_[index(tile) * window.cells() + index(blank)];
    };
    table_.assign(window.cells() * window.cells(), unseen);
    std::vector<std::pair<Point, Point>> found;
    const auto visit = [&](Point tile, Point blank, int moves) {
        if (!is_free(blank) || tile == blank || entry(tile, blank) != unseen) return;
        entry(tile, blank) = static_cast<std::uint8_t>(moves);
        found.emplace_back(tile, blank);
    };
    for (int cell = 0; cell < window.cells(); ++cell) visit({}, point_of(window, cell) - Point{0, reach}, 0);
    expand_by_layers(found, [&](std::pair<Point, Point> state, int moves) {
        const auto [tile, blank] = state;
        for (const Point step : steps) visit(blank + step == tile ? blank : tile, blank + step, moves);
    });
    // A blank that is shifted along with a far tile may land on a fixed cell: it counts from the cell below.
    for (int tile = 0; tile < window.cells(); ++tile) {
        for (int col = 0; col < reach; ++col) {
            std::uint8_t* const fixed = &table_[tile * window.cells() + col];
            *fixed = fixed[window.cols] + 1;
        }
    }
}

}  // namespace taquin
