#pragma once

#include <optional>
#include <string>

#include "console.hpp"
#include "game.hpp"

namespace taquin::cli {

/// What the screen shows beside the game itself.
struct View {
    bool can_deal = false;
    bool dealing = false;
    bool hinting = false;
};

std::string game_screen(const Game& game, const View& view, const Console& console);

/// A notice to show instead, if a terminal of this size would cut the board.
std::optional<std::string> lack_of_room(const Game& game, Shape terminal);

/// What stays on the screen: the score, or a board with which to take the game up again.
std::string parting_line(const Game& game, const Console& console);

}  // namespace taquin::cli
