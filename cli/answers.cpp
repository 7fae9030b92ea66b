#include "answers.hpp"

#include "prose.hpp"

namespace taquin::cli {

std::string moves_text(const Board& start, const Path& path, const Arguments& arguments) {
    return format_moves(start, path, arguments.chosen_notation(), arguments.compact);
}

void add_solution(JsonLine& json, const Puzzle& puzzle, const Solution& solution, const Arguments& arguments) {
    json.boolean("solvable", solution.solvable);
    if (!solution.solvable) {
        json.null("length").text("reason", explain_solvability(puzzle));
        return;
    }
    json.number("length", solution.length).number("lower_bound", solution.lower_bound);
    json.boolean("optimal", solution.optimal()).text("moves", moves_text(puzzle.board(), solution.path, arguments));
    json.text("notation", name(arguments.chosen_notation())).text("metric", name(arguments.chosen_metric()));
    if (solution.stopped) json.text("stopped", name(*solution.stopped));
}

void note_outcome(const Solution& solution, const Arguments& arguments, Console& console) {
    if (!solution.solvable) {
        console.note(ExitCode::unsolved);
        return;
    }
    // After a signal, the exit code says it all.
    if (!solution.stopped || solution.stopped == Stop::signal) return;
    const bool by_name = arguments.search.method != Method::automatic;
    if (by_name || (arguments.limits.optimal && !solution.optimal())) {
        const std::string work = by_name ? std::string(solution.method) : "the proof";
        console.complain(work + " did not finish: " + stop_text(*solution.stopped), ExitCode::limit);
    }
}

}  // namespace taquin::cli
