#pragma once

#include <optional>

#include "arguments.hpp"

namespace taquin::cli {

/// The most that is read of a file that should hold one board.
inline constexpr std::size_t most_board_bytes = std::size_t{64} << 20;

/// What --size, --blank, --goal and --pairs say about reading boards.
ReadOptions read_options(const Arguments& arguments);

/// The goal, for commands that read no board. Without --size or a board as --goal, it has the shape `fallback`.
Board chosen_goal(const Arguments& arguments, std::optional<Shape> fallback = {});

}  // namespace taquin::cli
