#pragma once

#include "arguments.hpp"
#include "taquin/dealer.hpp"

namespace taquin::cli {

/// The most that is read of a file that should hold one board.
inline constexpr std::size_t most_board_bytes = std::size_t{64} << 20;

/// What --size, --blank, --goal and --pairs say about reading boards.
ReadOptions read_options(const Arguments& arguments);

/// The goal, for commands that read no board. It needs --size, or a board as --goal.
inline Board chosen_goal(const Arguments& arguments) { return goal_of(read_options(arguments), std::nullopt); }

/// Draws the boards that the flags of generate ask for.
Dealer make_dealer(const Arguments& arguments, Solver* solver);

}  // namespace taquin::cli
