#include <fmt/format.h>

#include "commands.hpp"
#include "dealer.hpp"
#include "drawing.hpp"
#include "game.hpp"
#include "input.hpp"
#include "json.hpp"
#include "progress.hpp"
#include "prose.hpp"
#include "signals.hpp"
#include "terminal.hpp"

namespace taquin::cli {
namespace {

Puzzle given_puzzle(const Arguments& arguments, Console& console) {
    Input input(arguments, console);
    std::vector<Entry> entries = input.next_batch(1);
    if (entries.empty()) throw Error("interrupted", Error::Kind::limit);
    if (!entries[0].puzzle) throw Error(entries[0].error);
    if (!input.next_batch(1).empty()) throw Error("play takes one board, and the input holds more");
    return *entries[0].puzzle;
}

/// No progress line, and by default so short that the count keeps up with the keys.
Limits thinking_limits(const Arguments& arguments, Shape shape) {
    Limits limits = arguments.limits;
    limits.interrupt = halt_flag();
    if (!limits.time && !limits.nodes && !limits.optimal) limits.time = Seconds{shape.cells() <= 16 ? 2 : 0.2};
    return limits;
}

std::string score(const Game& game, const Console& console) {
    const std::string made = counted(game.moves_made(), "move");
    if (game.solved()) return console.paint(fmt::format("Solved in {}.", made), Style::good);
    if (!game.hint()) return made + " made";
    const Solution& solution = game.hint()->solution;
    const std::string least = solution.optimal() ? "" : grouped(solution.lower_bound) + " to ";
    return fmt::format("{} made, {} remaining", made, console.paint(least + grouped(solution.length), Style::strong));
}

std::string screen(const Game& game, bool hinting, bool can_deal, const Console& console) {
    std::vector<Label> marked;
    std::string advice;
    if (hinting && game.hint()) {
        for (const NextMove& push : game.hint()->best) marked.push_back(push.tile);
        advice = advice_text(game.hint()->best);
    }
    return fmt::format("{}{}\n{}\nArrows slide a tile   u undo   h hint   r restart   {}q quit",
                       draw(game.board(), game.goal(), console, marked), score(game, console), advice,
                       can_deal ? "n new   " : "");
}

/// What stays on the screen: the score, or a board with which to take the game up again.
std::string parting_line(const Game& game, const Console& console) {
    if (game.solved()) return score(game, console) + '\n';
    if (!needs_json(game.goal())) return format_board(game.board()) + '\n';
    std::string line;
    JsonLine(line, game.board(), game.goal()).end();
    return line;
}

void play(Game& game, Solver& solver, Dealer* dealer, const Arguments& arguments, const Console& console) {
    const Limits limits = thinking_limits(arguments, game.board().shape());
    Limits dealing_limits = arguments.limits;
    dealing_limits.interrupt = halt_flag();

    Terminal terminal;
    bool hinting = false;
    while (!halted()) {
        terminal.show(screen(game, hinting, dealer != nullptr, console));
        if (!game.hint() && !terminal.has_key()) {
            game.think(solver, limits);
            continue;
        }
        const Key key = terminal.read_key();
        if (key != Key::other) hinting = key == Key::hint;
        switch (key) {
            // An arrow is the way of the tile, so the blank goes against it.
            case Key::up: game.move(Move::down); break;
            case Key::down: game.move(Move::up); break;
            case Key::left: game.move(Move::right); break;
            case Key::right: game.move(Move::left); break;
            case Key::undo: game.undo(); break;
            case Key::restart: game.restart(); break;
            case Key::deal:
                if (dealer == nullptr) break;
                game = Game(Puzzle(dealer->next(dealing_limits).board, dealer->goal()), arguments.chosen_metric());
                break;
            case Key::quit: return;
            case Key::hint:
            case Key::other: break;
        }
    }
}

}  // namespace

void run_play(const Arguments& arguments, Console& console) {
    Solver solver(arguments.resources);
    std::optional<Dealer> dealer;
    if (arguments.operands.empty()) dealer.emplace(arguments, &solver);
    const Puzzle puzzle = dealer ? Puzzle(dealer->next(watched_limits(arguments, console)).board, dealer->goal())
                                 : given_puzzle(arguments, console);
    if (!is_drawable(puzzle.shape())) {
        throw Error(fmt::format("play takes up to {} rows and {} columns", most_drawn.rows, most_drawn.cols));
    }
    if (!is_solvable(puzzle)) {
        console.write(unsolvable_text(puzzle, console));
        return console.note(ExitCode::unsolved);
    }

    console.flush();
    Game game(puzzle, arguments.chosen_metric());
    play(game, solver, dealer ? &*dealer : nullptr, arguments, console);
    console.write(parting_line(game, console));
}

}  // namespace taquin::cli
