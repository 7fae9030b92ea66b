#pragma once

#include <cstdint>
#include <string>

#include "taquin/puzzle.hpp"

// The rules as a course sets them out. The texts are for people, and each of their lines ends in a newline.

namespace taquin {

/// The pairs of tiles out of order, read row by row with the blank left out. Throws Error unless the board is numbered.
std::uint64_t count_inversions(const Board& board);

/// How inversions decide whether the puzzle is solvable: with the blank left out, and with the blank as the largest
/// label. Up to 36 cells it lists the pairs, and up to 400 each tile's count.
std::string explain_inversions(const Puzzle& puzzle);

/// The digits of `rank(board)`, and their sum. Throws as that does.
std::string explain_rank(const Board& board);

}  // namespace taquin
