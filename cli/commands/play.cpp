#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "background.hpp"
#include "commands.hpp"
#include "drawing.hpp"
#include "game_screen.hpp"
#include "goal.hpp"
#include "input.hpp"
#include "progress.hpp"
#include "prose.hpp"
#include "signals.hpp"
#include "terminal.hpp"

namespace taquin::cli {
namespace {

using namespace std::chrono_literals;

/// Standard input brings a board unless it is a device, such as the terminal or /dev/null.
bool is_board_given(const Arguments& arguments) {
    struct stat input = {};
    return !arguments.operands.empty() || arguments.scramble ||
           (fstat(STDIN_FILENO, &input) == 0 && !S_ISCHR(input.st_mode));
}

Game given_game(const Arguments& arguments, Console& console) {
    Input input(arguments, console);
    std::vector<Entry> entries = input.next_batch(1);
    if (entries.empty()) throw Error("interrupted", Error::Kind::limit);
    if (!entries[0].puzzle) throw Error(entries[0].error);
    if (!input.next_batch(1).empty()) throw Error("play takes one board, and the input holds more");
    return {*entries[0].puzzle, arguments.over(entries[0].metric).chosen_metric()};
}

Game dealt_game(Dealer& dealer, const Limits& limits, const Arguments& arguments) {
    return {Puzzle(dealer.next(limits).board, dealer.goal()), arguments.chosen_metric()};
}

/// No progress line, and by default so short that the count follows the moves.
Limits thinking_limits(const Arguments& arguments, Shape shape) {
    Limits limits = arguments.limits;
    if (!limits.time && !limits.nodes && !limits.optimal) limits.time = Seconds{shape.cells() <= 16 ? 2 : 0.2};
    return limits;
}

/// Answers the keys at once, while other threads count the moves remaining or draw the next board.
class Sitting {
public:
    Sitting(Game& game, Solver& solver, Dealer* dealer, const Arguments& arguments)
        : game_(game), solver_(solver), dealer_(dealer), arguments_(arguments) {}

    void play(const Console& console) {
        Terminal terminal;
        while (!halted()) {
            tend_searches();
            const std::optional<Shape> size = terminal.size();
            const std::optional<std::string> notice = size ? lack_of_room(game_, *size) : std::nullopt;
            const View view{.can_deal = dealer_ != nullptr, .dealing = deal_.has_value(), .hinting = hinting_};
            terminal.show(notice ? *notice : game_screen(game_, view, console));
            for (const Key key : terminal.read_keys(thought_ || deal_ ? 10ms : 250ms)) {
                if (key == Key::quit) return;
                if (!notice && !deal_) press(key);
            }
        }
    }

private:
    void tend_searches() {
        if (deal_ && deal_->done()) {
            game_ = deal_->take();
            deal_.reset();
        }
        if (thought_ && thought_->done()) {
            if (!thought_->cancelled()) game_.learn(thought_->take());
            thought_.reset();
        }
        if (thought_ || deal_ || game_.hint()) return;
        thought_.emplace(thinking_limits(arguments_, game_.board().shape()),
                         [this, game = game_](const Limits& limits) { return game.think(solver_, limits); });
    }

    void press(Key key) {
        const Board before = game_.board();
        hinting_ = key == Key::hint;
        switch (key) {
            // An arrow is the way of the tile, so the blank goes against it.
            case Key::up: game_.move(Move::down); break;
            case Key::down: game_.move(Move::up); break;
            case Key::left: game_.move(Move::right); break;
            case Key::right: game_.move(Move::left); break;
            case Key::undo: game_.undo(); break;
            case Key::restart: game_.restart(); break;
            case Key::deal:
                if (dealer_ == nullptr) break;
                deal_.emplace(arguments_.limits,
                              [this](const Limits& limits) { return dealt_game(*dealer_, limits, arguments_); });
                break;
            case Key::hint:
            case Key::quit: break;
        }
        if (thought_ && (deal_ || game_.board() != before)) thought_->cancel();
    }

    Game& game_;
    Solver& solver_;
    Dealer* dealer_;
    const Arguments& arguments_;
    bool hinting_ = false;
    std::optional<Background<Hint>> thought_;
    std::optional<Background<Game>> deal_;
};

}  // namespace

void run_play(const Arguments& arguments, Console& console) {
    if (isatty(STDOUT_FILENO) == 0) throw Error("play needs a terminal; \"taquin hint\" answers on a pipe");
    Solver solver(arguments.resources);
    std::optional<Dealer> dealer;
    if (!is_board_given(arguments)) dealer = make_dealer(arguments, &solver);
    Game game =
        dealer ? dealt_game(*dealer, watched_limits(arguments, console), arguments) : given_game(arguments, console);
    if (!is_drawable(game.board().shape())) {
        throw Error(fmt::format("play takes up to {} rows and {} columns", most_drawn.rows, most_drawn.cols));
    }
    if (!is_solvable(game.start())) {
        console.write(unsolvable_text(game.start(), console));
        return console.note(ExitCode::unsolved);
    }

    console.flush();
    Sitting(game, solver, dealer ? &*dealer : nullptr, arguments).play(console);
    console.write(parting_line(game, console));
}

}  // namespace taquin::cli
