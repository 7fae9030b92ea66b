#include "answers.hpp"
#include "commands.hpp"
#include "input.hpp"
#include "progress.hpp"
#include "prose.hpp"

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

}  // namespace

void run_hint(const Arguments& arguments, Console& console) {
    Solver solver(arguments.resources);
    const Limits limits = watched_limits(arguments, console);
    answer_each(arguments, console, [&](const Entry& entry, std::string& out) {
        const Puzzle& puzzle = *entry.puzzle;
        const MoveOptions asked = arguments.over(entry.metric);
        const Hint hint =
            solver.hint(puzzle, limits, arguments.of_moves_in(entry).solve_options(puzzle.board(), entry.moves));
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
