#include <algorithm>
#include <array>

#include "bounds/multi/families.hpp"
#include "bounds/multi/multi_table.hpp"
#include "bounds/multi/painter.hpp"

namespace taquin {

namespace {

/// The colours of each level's tables; a board with fewer tiles takes the first ones. Building is quickest for its
/// size when each group has nearly a multiple of 64 arrangements, or many more.
constexpr std::array<std::string_view, 4> palettes{
    "efefefefefefefe",  // 8 and 7 tiles
    "aefefefefefefef",  // 1, 7 and 7
    "abefabefabefaef",  // 4, 3, 4 and 4
    "abefgabefgabefa",  // 4, 3, 3, 3 and 2
};

/// For each ending. More would rule out more nodes, but cost about as much in look-ups.
constexpr int tables_per_level = 2;

void add_tables(Shape shape, int home, std::string_view palette, bool transposed, std::vector<MultiTableSpec>& level) {
    const Shape seen = transposed ? Shape{shape.cols, shape.rows} : shape;
    const int goal_row = transposed ? home % shape.cols : home / shape.cols;
    for (const std::string& letters : multi::paint(seen, goal_row, palette, tables_per_level)) {
        const std::string pattern = (transposed ? 'v' : 'h') + letters;
        // The tiniest boards have too few colourings.
        if (std::ranges::count(level, pattern, &MultiTableSpec::pattern) == 0) {
            level.push_back(multi_table_spec(shape, pattern));
        }
    }
}

}  // namespace

std::vector<std::vector<MultiTableSpec>> multi_table_levels(Shape shape, int home) {
    std::vector<std::vector<MultiTableSpec>> levels;
    for (const std::string_view whole_palette : palettes) {
        const std::string_view palette = whole_palette.substr(0, shape.cells() - 1);
        std::vector<MultiTableSpec>& level = levels.emplace_back();
        add_tables(shape, home, palette, false, level);
        if (!multi::is_own_transpose(shape, home)) add_tables(shape, home, palette, true, level);
    }
    return levels;
}

}  // namespace taquin
