#pragma once

#include <functional>
#include <span>
#include <vector>

#include "puzzle/position.hpp"
#include "taquin/puzzle.hpp"

// Goals with look-alike tiles or free cells. A *numbering* gives each tile a goal cell of its own that it may end on.

namespace taquin {

Position to_pattern(const Puzzle& puzzle);

/// Whether its names are those that `to_pattern` could have made.
bool is_well_formed_pattern(const Position& pattern);

/// Whether two tiles look alike, or may both end on free cells. Off a single line, parity then falls away.
bool has_exchangeable_tiles(const Position& pattern);

/// Over a quarter of them.
bool has_many_free_cells(const Position& position);

/// Picks one of `sources` for each of `targets`, which are no more, and moves those to the front in that order.
using Matcher = std::function<void(Shape, std::span<int> sources, std::span<const int> targets)>;

/// With no regard to whether it can be solved. Without a matcher, tiles keep their reading order.
Position any_numbering(const Position& pattern, const Matcher& match = {});
/// One that can be solved, if any can.
Position numbered(const Position& pattern, const Matcher& match = {});

/// The pattern's numbering if only one can be solved, as on a line or with a single pair alike. Else the pattern.
Position simplified(Position pattern);

/// The same for all positions of one pattern.
Position sorted_pattern(Position pattern);

/// Cuts a path where the position first fits its goal.
void cut_at_goal(Position position, Path& path);

}  // namespace taquin
