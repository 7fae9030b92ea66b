#include <algorithm>
#include <numeric>
#include <tuple>

#include "tables/multi/multi_table.hpp"

namespace taquin {

namespace {

/// Deals the colours out along a snake through strips of the goal, so that each colour is a compact patch.
std::string deal(Shape shape, int home, std::string_view colours, int variant) {
    const bool by_columns = (variant % 2 == 0) == (shape.cols > shape.rows);
    const auto key = [&](int cell) {
        int major = by_columns ? cell % shape.cols : cell / shape.cols;
        const int minor = by_columns ? cell / shape.cols : cell % shape.cols;
        if (variant >= 2) major = -major;
        return std::tuple(major, major % 2 == 0 ? minor : -minor);
    };
    std::vector<int> cells(shape.cells());
    std::iota(cells.begin(), cells.end(), 0);
    std::erase(cells, home);
    std::ranges::sort(cells, {}, key);
    std::string letters(cells.size(), ' ');
    for (std::size_t i = 0; i < cells.size(); ++i) letters[cells[i] - (cells[i] > home ? 1 : 0)] = colours[i];
    return letters;
}

}  // namespace

std::vector<std::vector<MultiTableSpec>> multi_table_levels(Shape shape, int home) {
    const int row = home / shape.cols;
    const int col = home % shape.cols;
    const bool symmetric = shape.rows == shape.cols && row == col;
    std::vector<std::vector<MultiTableSpec>> levels;
    for (const std::string_view colours :
         {"aeeeeeeefffffff", "aaaeeeeeeffffff", "aaaabbbeeeeffff", "aaaabbbeeefffgg"}) {
        if (!levels.empty() && shape.cells() < 11) break;
        auto& level = levels.emplace_back();
        for (int variant = 0; variant < 2; ++variant) {
            level.push_back(multi_table_spec(shape, 'h' + deal(shape, home, colours, variant)));
            if (symmetric) continue;
            level.push_back(multi_table_spec(
                shape, 'v' + deal({shape.cols, shape.rows}, col * shape.rows + row, colours, variant)));
        }
    }
    return levels;
}

}  // namespace taquin
