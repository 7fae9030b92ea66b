#include "anytime/region.hpp"

#include <algorithm>
#include <limits>

namespace taquin {

namespace {

Line line_of(Region region, Move inward, Move along) {
    const auto either = [&](Move move) { return inward == move || along == move; };
    const Shape shape = region.shape;
    const Point start{either(Move::up) ? shape.rows - 1 : 0, either(Move::left) ? shape.cols - 1 : 0};
    return {region.corner + start, along, inward, is_vertical(inward) ? shape : Shape{shape.cols, shape.rows}};
}

}  // namespace

Line peel_line(Region& region, Point home, Point near, int least_side) {
    Line best;
    int least_cost = std::numeric_limits<int>::max();
    for (const Move inward : all_moves) {
        for (const Move along : all_moves) {
            if (is_vertical(inward) == is_vertical(along)) continue;
            const Line line = line_of(region, inward, along);
            const bool too_flat = line.shape.rows <= least_side || line.shape.rows + 1 < line.shape.cols;
            const bool on_homes_side = 2 * line.view(home).row < line.shape.rows - 1;
            const int cost = distance(line.start, near);
            if (too_flat || on_homes_side || cost >= least_cost) continue;
            best = line;
            least_cost = cost;
        }
    }
    --(is_vertical(best.inward) ? region.shape.rows : region.shape.cols);
    if (best.inward == Move::down || best.inward == Move::right) region.corner = region.corner + step_of(best.inward);
    return best;
}

Region disturbed_region(const Position& position, int margin) {
    const Shape shape = position.shape;
    Point first = point_of(shape, position.blank);
    Point last = first;
    for (int cell = 0; cell < shape.cells(); ++cell) {
        if (position.tiles[cell] == cell) continue;
        const Point point = point_of(shape, cell);
        first = {std::min(first.row, point.row), std::min(first.col, point.col)};
        last = {std::max(last.row, point.row), std::max(last.col, point.col)};
    }
    if (first.row == last.row || first.col == last.col) margin = std::max(margin, 1);
    first = {std::max(first.row - margin, 0), std::max(first.col - margin, 0)};
    last = {std::min(last.row + margin, shape.rows - 1), std::min(last.col + margin, shape.cols - 1)};
    return {first, {last.row - first.row + 1, last.col - first.col + 1}};
}

Position crop(const Position& position, Region region) {
    const auto inner = [&](int cell) { return cell_of(region.shape, point_of(position.shape, cell) - region.corner); };
    Position part{region.shape, std::vector<int>(region.shape.cells()), inner(position.blank)};
    for (int cell = 0; cell < region.shape.cells(); ++cell) {
        part.tiles[cell] = inner(position.tiles[cell_of(position.shape, region.corner + point_of(region.shape, cell))]);
    }
    return part;
}

}  // namespace taquin
