#pragma once

#include <span>

#include "puzzle/position.hpp"

namespace taquin {

/// On a single row or column, tiles never pass each other, and parity decides nothing.
constexpr bool is_line(Shape shape) { return shape.rows == 1 || shape.cols == 1; }

/// The fewest swaps that sort an order of 0..N-1. In an order of 1..N, the N stands for 0.
int swaps_to_sort(std::span<const int> order);

/// Takes time linear in the cells.
bool is_solvable(const Position& position);

/// For a position from a file, which may hold anything: whether it is a board at all, and a solvable one.
bool is_solvable_board(const Position& stored);

/// Swaps the tiles of the last two cells that hold tiles. Off a single line, that flips solvability.
void swap_last_tiles(std::span<int> tiles, int blank_cell);

}  // namespace taquin
