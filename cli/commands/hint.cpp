#include "answers.hpp"
#include "commands.hpp"
#include "input.hpp"
#include "progress.hpp"
#include "prose.hpp"

namespace taquin::cli {
namespace {

void write_json(std::string& out, const Entry& entry, const Hint& hint, const Arguments& arguments, Console& console) {
    const Puzzle& puzzle = *entry.puzzle;
    JsonLine json(out, puzzle, entry.id);
    add_solution(json, puzzle, hint.solution, arguments, console);
    json.list("best", hint.best, [&](std::string& list, const NextMove& push) {
        const std::string move = arguments.notation == Notation::number
                                     ? label_name(push.tile)
                                     : moves_text(puzzle.board(), {push.move}, arguments);
        JsonLine(list).label("tile", push.tile).text("move", move).close();
    });
    if (hint.solution.truncated) json.boolean("truncated", true);
    json.end();
}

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
    Arguments asked = arguments;
    answer_each(arguments, console, [&](const Entry& entry, std::string& out) {
        const Puzzle& puzzle = *entry.puzzle;
        asked.metric = arguments.metric_of(entry);
        SolveOptions options{.metric = asked.chosen_metric()};
        if (entry.moves) {
            const Notation notation = entry.notation.value_or(arguments.chosen_notation());
            options.known_path = parse_moves(puzzle.board(), *entry.moves, notation).path;
        }
        const Hint hint = solver.hint(puzzle, limits, options);
        note_outcome(hint.solution, arguments, console);
        if (arguments.json) {
            write_json(out, entry, hint, asked, console);
        } else if (!hint.solution.solvable) {
            out += unsolvable_text(puzzle, console);
        } else {
            out += hint_text(hint, console);
        }
    });
}

}  // namespace taquin::cli
