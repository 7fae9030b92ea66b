#include "paths/region.hpp"

#include <algorithm>
#include <limits>

namespace taquin {

Line line_of(Region region, Move inward, Move along) {
    const auto either = [&](Move move) { return inward == move || along == move; };
    const Shape shape = region.shape;
    const Point start{either(Move::up) ? shape.rows - 1 : 0, either(Move::left) ? shape.cols - 1 : 0};
    return {region.corner + start, along, inward, is_vertical(inward) ? shape : Shape{shape.cols, shape.rows}};
}

Line peel_line(Region& region, Point home, Point near) {
    Line best;
    int least_cost = std::numeric_limits<int>::max();
    for (const Move inward : all_moves) {
        for (const Move along : all_moves) {
            if (is_vertical(inward) == is_vertical(along)) continue;
            const Line line = line_of(region, inward, along);
            const bool too_flat = line.shape.rows <= 2 || line.shape.rows + 1 < line.shape.cols;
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
    Region box{point_of(shape, position.blank), {1, 1}};
    for (int cell = 0; cell < shape.cells(); ++cell) {
        if (position.tiles[cell] != cell) box.include(point_of(shape, cell));
    }
    if (box.shape.rows == 1 || box.shape.cols == 1) margin = std::max(margin, 1);
    box.widen(margin, shape);
    return box;
}

Position crop(const Position& position, Region region) {
    const auto inner = [&](int cell) { return cell_of(region.shape, point_of(position.shape, cell) - region.corner); };
    Position part{region.shape, std::vector<int>(region.shape.cells()), inner(position.blank)};
    for (int cell = 0; cell < region.shape.cells(); ++cell) {
        part.tiles[cell] = inner(position.tiles[cell_of(position.shape, region.corner + point_of(region.shape, cell))]);
    }
    return part;
}

Position inverse(const Position& position) {
    Position other{position.shape, position.tiles, position.home()};
    for (int cell = 0; cell < position.shape.cells(); ++cell) other.tiles[position.tiles[cell]] = cell;
    return other;
}

}  // namespace taquin
