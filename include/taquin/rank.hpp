#pragma once

#include <string>
#include <string_view>

#include "taquin/board.hpp"

namespace taquin {

/// 34! is the largest factorial below 2^128.
inline constexpr int max_rank_cells = 34;

/// The 0-based place of the labels among all N! orders, in decimal.
std::string rank(const Board& board);

/// The board of that rank, in the labels 0..N-1, or in 1..N if `blank` is N.
Board unrank(Shape shape, std::string_view rank, Label blank = 0);

}  // namespace taquin
