#include "answers.hpp"
#include "commands.hpp"
#include "input.hpp"
#include "progress.hpp"
#include "prose.hpp"
#include "signals.hpp"

namespace taquin::cli {
namespace {

std::string hint_text(const Hint& hint, const Console& console) {
    std::string text = length_text(hint.solution, console) + (hint.best.empty() ? "" : " ") + advice_text(hint.best);
    if (const std::optional<Stop> stop = hint.solution.stopped) {
        text += hint.solution.optimal() ? " Other moves may be as good" : " Another move may be better";
        text += ", for the search did not finish: " + stop_text(*stop) + '.';
    }
    return text + '\n';
}

/// Ends the default 2 seconds of a large board once a player has moved on. Input is a player's from the first board
/// that comes in during a search; boards that were there all along are a batch, and each gets its time.
class Pace {
public:
    Pace(const Input& input, const Limits& limits) : input_(input), limits_(limits), paced_(limits) {
        paced_.interrupt = &ends_;
        paced_.on_progress = [this](const Progress& progress) {
            limits_.on_progress(progress);
            const bool has_more = input_.has_more();
            is_player_ = is_player_ || (has_more && was_last_);
            was_last_ = !has_more;
            ends_ = halted() || (is_player_ && has_more);
        };
    }

    Hint hint(Solver& solver, const Puzzle& puzzle, const SolveOptions& options) {
        if (puzzle.shape().cells() <= max_optimal_cells || limits_.time || limits_.nodes || limits_.optimal)
            return solver.hint(puzzle, limits_, options);
        ends_ = was_last_ = false;
        Hint hint = solver.hint(puzzle, paced_, options);
        if (hint.solution.stopped == Stop::signal && !halted()) hint.solution.stopped = Stop::time;
        return hint;
    }

private:
    const Input& input_;
    const Limits& limits_;
    Limits paced_;
    std::atomic<bool> ends_ = false;
    /// At the last look during this search.
    bool was_last_ = false;
    bool is_player_ = false;
};

}  // namespace

void run_hint(const Arguments& arguments, Console& console) {
    Solver solver(arguments.resources);
    const Limits limits = watched_limits(arguments, console);
    Input input(arguments, console);
    Pace pace(input, limits);
    input.answer_each([&](const Entry& entry, std::string& out) {
        const Puzzle& puzzle = *entry.puzzle;
        const MoveOptions asked = arguments.over(entry.metric);
        const Hint hint =
            pace.hint(solver, puzzle,
                      {.metric = asked.chosen_metric(), .known_path = arguments.known_path(entry, puzzle.board())});
        note_outcome(hint.solution, arguments, console);
        if (arguments.json) {
            JsonLine json(out, puzzle, entry.id);
            add_solution(json, puzzle, hint.solution, asked, console);
            add_best(json, puzzle, hint, asked);
            json.end();
        } else if (!hint.solution.solvable) {
            out += unsolvable_text(puzzle, console);
        } else {
            out += hint_text(hint, console);
        }
    });
}

}  // namespace taquin::cli
