#include "paths/walk.hpp"

#include "puzzle/random.hpp"

namespace taquin {

Walk::Walk(const Position& position)
    : shape_(position.shape),
      offsets_{-shape_.cols - 1, shape_.cols + 1, -1, 1},
      points_((shape_.rows + 2) * (shape_.cols + 1)),
      tiles_(points_.size(), wall),
      cells_(points_.size()),
      keys_(points_.size()),
      blank_(cell(point_of(shape_, position.blank))),
      home_(cell(point_of(shape_, position.home()))) {
    for (int plain = 0; plain < shape_.cells(); ++plain) {
        const Point at = point_of(shape_, plain);
        const int tile = cell(point_of(shape_, position.tiles[plain]));
        points_[cell(at)] = {static_cast<std::uint16_t>(at.row), static_cast<std::uint16_t>(at.col)};
        tiles_[cell(at)] = tile;
        cells_[tile] = cell(at);
        keys_[tile] = static_cast<std::uint32_t>(Random(tile).next());
    }
}

int Walk::manhattan_distance() const {
    int sum = 0;
    for (int at = 0; at < cells(); ++at) {
        if (!is_wall(at) && at != blank_) sum += distance(point(at), point(tiles_[at]));
    }
    return sum;
}

Position Walk::position() const {
    Position position{shape_, std::vector<int>(shape_.cells()), cell_of(shape_, point(blank_))};
    for (int at = 0; at < cells(); ++at) {
        if (is_wall(at)) continue;
        position.tiles[cell_of(shape_, point(at))] = cell_of(shape_, point(at == blank_ ? home_ : tiles_[at]));
    }
    return position;
}

}  // namespace taquin
