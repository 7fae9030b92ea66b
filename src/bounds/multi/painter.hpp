#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "taquin/board.hpp"

namespace taquin::multi {

/// Colourings for tables that are used together, each an order of the letters of `palette`, one for each tile.
///
/// Tiles of one colour should lie close together in the goal, so that confusing them loses little. And two tiles that
/// one table or its mirror image confuses, the others should tell apart. The result is the same on every machine.
std::vector<std::string> paint(Shape shape, int goal_row, std::string_view palette, int tables);

}  // namespace taquin::multi
