#include "paths/line_end.hpp"

#include <array>

#include "platform/breadth_first.hpp"

namespace taquin {

LineEnd::LineEnd(const Line& line) : last_col_(line.shape.cols - 1) {
    static const auto tables = [] {
        std::array<std::array<std::vector<std::uint8_t>, side + 1>, side + 1> all;
        for (int rows = 3; rows <= side; ++rows) {
            for (int cols = 2; cols <= side; ++cols) all[rows][cols] = build({rows, cols});
        }
        return all;
    }();
    table_ = tables[std::min(line.shape.rows, side)][std::min(line.shape.cols, side)].data();
}

// Breadth-first from the goal. Columns count from the line's end here.
std::vector<std::uint8_t> LineEnd::build(Shape shape) {
    constexpr Shape window{side, side};
    const auto is_free = [&](Point point) {
        return Region{{}, shape}.contains(point) && (point.row > 0 || point.col < 2);
    };
    std::vector<std::uint8_t> table(cells * cells * cells, unseen);
    std::vector<std::array<int, 3>> found;
    const auto visit = [&](int first, int second, int blank, int moves) {
        const int state = (first * cells + second) * cells + blank;
        if (table[state] != unseen) return;
        table[state] = static_cast<std::uint8_t>(moves);
        found.push_back({first, second, blank});
    };
    for (int blank = side; blank < cells; ++blank) {
        if (is_free(point_of(window, blank))) visit(1, 0, blank, 0);
    }
    expand_by_layers(found, [&](std::array<int, 3> state, int moves) {
        const auto [first, second, blank] = state;
        const Point from = point_of(window, blank);
        for (const Point step : steps) {
            if (!is_free(from + step)) continue;
            const int to = cell_of(window, from + step);
            if ((to == first || to == second) && std::max(from.row, from.col) >= reach) continue;
            visit(to == first ? blank : first, to == second ? blank : second, to, moves);
        }
    });
    return table;
}

}  // namespace taquin
