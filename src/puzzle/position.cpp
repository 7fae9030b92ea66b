#include "puzzle/position.hpp"

#include <algorithm>
#include <numeric>

namespace taquin {

Position Position::goal(Shape shape, int home) {
    Position position{shape, std::vector<int>(shape.cells()), home};
    std::iota(position.tiles.begin(), position.tiles.end(), 0);
    return position;
}

bool Position::solved() const {
    if (!is_pattern()) return std::ranges::is_sorted(tiles);
    return std::ranges::equal(tiles, wanted, [](int tile, int want) { return want == tile || want == any_tile; });
}

int manhattan_distance(const Position& position) {
    int sum = 0;
    for (int cell = 0; cell < position.shape.cells(); ++cell) {
        if (cell != position.blank) sum += cell_distance(position.shape, cell, position.tiles[cell]);
    }
    return sum;
}

bool solves(Position position, std::span<const Move> path) {
    // Every answer is replayed, and may have tens of millions of steps: so no branch on the move, and no division.
    constexpr std::array<int, 4> down{-1, 1, 0, 0};
    constexpr std::array<int, 4> across{0, 0, -1, 1};
    const auto [rows, cols] = position.shape;
    int row = position.blank / cols;
    int col = position.blank % cols;
    const int home = position.home();
    for (const Move move : path) {
        const int left_cell = row * cols + col;
        row += down[static_cast<std::size_t>(move) % 4];
        col += across[static_cast<std::size_t>(move) % 4];
        if (row < 0 || row >= rows || col < 0 || col >= cols) return false;
        position.tiles[left_cell] = position.tiles[row * cols + col];
    }
    position.tiles[row * cols + col] = home;
    return position.solved();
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
