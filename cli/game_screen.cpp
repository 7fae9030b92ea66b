#include "game_screen.hpp"

#include <fmt/format.h>

#include "drawing.hpp"
#include "prose.hpp"
#include "taquin/reader.hpp"

namespace taquin::cli {
namespace {

/// The score, the advice and the keys.
constexpr int lines_below_board = 3;

std::string score(const Game& game, const Console& console) {
    const std::string made = counted(game.moves_made(), "move");
    if (game.solved()) return console.paint(fmt::format("Solved in {}.", made), Style::good);
    if (!game.hint()) return made + " made";
    const Solution& solution = game.hint()->solution;
    const std::string least = solution.optimal() ? "" : grouped(solution.lower_bound) + " to ";
    return fmt::format("{} made, {} remaining", made, console.paint(least + grouped(solution.length), Style::strong));
}

}  // namespace

std::string game_screen(const Game& game, const View& view, const Console& console) {
    std::vector<Label> marked;
    std::string advice;
    if (view.dealing) {
        advice = "Drawing a new board...";
    } else if (view.hinting && game.hint()) {
        for (const NextMove& push : game.hint()->best) marked.push_back(push.tile);
        advice = advice_text(game.hint()->best);
    }
    return fmt::format("{}{}\n{}\nArrows slide a tile   u undo   h hint   r restart   {}q quit",
                       draw(game.board(), game.goal(), console, marked), score(game, console), advice,
                       view.can_deal ? "n new   " : "");
}

std::optional<std::string> lack_of_room(const Game& game, Shape terminal) {
    Shape needed = drawn_size(game.board());
    needed.rows += lines_below_board;
    if (needed.rows <= terminal.rows && needed.cols <= terminal.cols) return {};
    return fmt::format(
        "The terminal is too small.\nThis board needs {} lines\nand {} columns.\nEnlarge it, or q quits.", needed.rows,
        needed.cols);
}

std::string parting_line(const Game& game, const Console& console) {
    if (game.solved()) return score(game, console) + '\n';
    return format_entry({.puzzle = Puzzle(game.board(), game.goal()), .metric = game.metric()}) + '\n';
}

}  // namespace taquin::cli
