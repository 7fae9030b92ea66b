#include "puzzle/position.hpp"

#include <algorithm>
#include <numeric>

namespace taquin {

Position Position::goal(Shape shape, int home) {
    Position position{shape, std::vector<int>(shape.cells()), home};
    std::iota(position.tiles.begin(), position.tiles.end(), 0);
    return position;
}

bool Position::solved() const { return std::ranges::is_sorted(tiles); }

int manhattan_distance(const Position& position) {
    int sum = 0;
    for (int cell = 0; cell < position.shape.cells(); ++cell) {
        if (cell != position.blank) sum += cell_distance(position.shape, cell, position.tiles[cell]);
    }
    return sum;
}

bool solves(Position position, std::span<const Move> path) {
    return std::ranges::all_of(path, [&](Move move) { return position.apply(move); }) && position.solved();
}

Path reversed(std::span<const Move> path) {
    Path back(path.size());
    std::transform(path.rbegin(), path.rend(), back.begin(), opposite);
    return back;
}

int length(std::span<const Move> path, Metric metric) {
    if (metric == Metric::single) return static_cast<int>(path.size());
    int runs = 0;
    for (std::size_t step = 0; step < path.size(); ++step) runs += step == 0 || path[step] != path[step - 1] ? 1 : 0;
    return runs;
}

}  // namespace taquin
