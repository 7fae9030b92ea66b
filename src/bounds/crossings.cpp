#include "bounds/crossings.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "bounds/conflicts.hpp"
#include "puzzle/symmetry.hpp"
#include "taquin/working.hpp"

namespace taquin {

namespace {

/// Counts the vertical moves at each border between two rows: one for each tile that must cross it, and two for each
/// that must leave its row to let others by. Where neither happens, the blank may still have to cross and come back.
int moves_by_borders(const Position& position) {
    const auto [rows, cols] = position.shape;
    // At first, how many more tiles cross below each row than above it.
    std::vector<int> crossing(rows);
    std::vector<int> leaving(rows);
    int top = position.blank / cols;
    int bottom = top;
    for (int cell = 0; cell < position.shape.cells(); ++cell) {
        if (position.tiles[cell] == cell) continue;
        top = std::min(top, cell / cols);
        bottom = std::max(bottom, cell / cols);
        if (cell == position.blank) continue;
        ++crossing[std::min(cell, position.tiles[cell]) / cols];
        --crossing[std::max(cell, position.tiles[cell]) / cols];
    }
    std::partial_sum(crossing.begin(), crossing.end(), crossing.begin());

    int moves = 0;
    for (int row = top; row <= bottom; ++row) {
        const int first = row * position.shape.cols;
        leaving[row] = tiles_to_leave(cols, [&](int col) {
            const int place = position.tiles[first + col] - first;
            return first + col != position.blank && place >= 0 && place < position.shape.cols ? place : other_line;
        });
        const bool is_idle = row > top && crossing[row - 1] == 0 && leaving[row - 1] == 0 && leaving[row] == 0;
        moves += crossing[row] + 2 * leaving[row] + (is_idle ? 2 : 0);
    }
    return moves;
}

/// In reading order, a horizontal move changes nothing, and a vertical one takes a tile past one less than a row.
int moves_by_inversions(const Position& position) {
    const Board board(position.shape, {position.tiles.begin(), position.tiles.end()}, position.home());
    const int passed = position.shape.cols - 1;
    return passed == 0 ? 0 : static_cast<int>((count_inversions(board) + passed - 1) / passed);
}

int vertical_moves(const Position& position) {
    const int moves = std::max(moves_by_borders(position), moves_by_inversions(position));
    // They must take the blank to its home's row.
    return moves + (moves + position.blank / position.shape.cols + position.home() / position.shape.cols) % 2;
}

}  // namespace

int crossing_bound(const Position& position) {
    return vertical_moves(position) + vertical_moves(Symmetry{.transpose = true}(position));
}

}  // namespace taquin
