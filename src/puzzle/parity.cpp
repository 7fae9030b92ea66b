#include "puzzle/parity.hpp"

#include <utility>

#include "puzzle/cell_set.hpp"
#include "puzzle/pattern.hpp"

namespace taquin {

int swaps_to_sort(std::span<const int> order) {
    const int size = static_cast<int>(order.size());
    CellSet seen(order.size());
    int cycles = 0;
    for (int start = 0; start < size; ++start) {
        if (seen.contains(start)) continue;
        ++cycles;
        for (int cell = start; seen.insert(cell);) cell = order[cell] == size ? 0 : order[cell];
    }
    return size - cycles;
}

bool is_solvable(const Position& position) {
    if (position.is_pattern()) return is_solvable(numbered(position));
    if (is_line(position.shape)) {
        int previous = -1;
        for (const int tile : position.tiles) {
            if (tile != position.home() && std::exchange(previous, tile) > tile) return false;
        }
        return true;
    }
    // A move is one swap and one step of the blank, and the goal has none of either left.
    return (swaps_to_sort(position.tiles) + cell_distance(position.shape, position.blank, position.home())) % 2 == 0;
}

bool is_solvable_board(const Position& stored) {
    const auto cells = std::ssize(stored.tiles);
    if (cells < 2 || stored.shape.rows < 1 || std::int64_t{stored.shape.rows} * stored.shape.cols != cells)
        return false;
    if (stored.blank < 0 || stored.blank >= cells) return false;
    if (stored.is_pattern()) return is_well_formed_pattern(stored) && is_solvable(stored);
    CellSet seen(stored.shape.cells());
    for (const int tile : stored.tiles) {
        if (tile < 0 || tile >= cells || !seen.insert(tile)) return false;
    }
    return is_solvable(stored);
}

void swap_last_tiles(std::span<int> tiles, int blank_cell) {
    int last = static_cast<int>(tiles.size()) - 1;
    if (last == blank_cell) --last;
    std::swap(tiles[last], tiles[last - 1 == blank_cell ? last - 2 : last - 1]);
}

}  // namespace taquin
