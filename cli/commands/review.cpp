#include "taquin/review.hpp"

#include "answers.hpp"
#include "commands.hpp"
#include "judge.hpp"
#include "marking.hpp"
#include "progress.hpp"
#include "prose.hpp"
#include "review_text.hpp"

namespace taquin::cli {
namespace {

/// All that a mark needs of a review.
Review best_alone(Solver& solver, const Puzzle& puzzle, const Path& path, const Limits& limits, Metric metric) {
    Review found{solver.solve(puzzle, limits, {.metric = metric, .known_path = path})};
    found.stopped = found.best.stopped;
    return found;
}

}  // namespace

void run_review(const Arguments& arguments, Console& console) {
    if (arguments.json && arguments.csv) throw Error("give --json or --csv, not both");
    Solver solver(arguments.resources);
    const Limits limits = watched_limits(arguments, console);
    if (arguments.csv) console.write(marking_header);
    judge_each(
        arguments, console, /*takes_claims=*/true, [&](const Entry& entry, const Answer& answer, std::string& out) {
            const Replay& replay = answer.replay;
            const Puzzle& puzzle = *entry.puzzle;
            const MoveOptions asked = arguments.over(entry.metric);
            const Metric metric = asked.chosen_metric();
            const bool only_marks = arguments.marks || arguments.csv;
            const Review found = only_marks ? best_alone(solver, puzzle, replay.path, limits, metric)
                                            : review(solver, puzzle, replay.path, limits, metric);
            const Marking marking = mark(answer, found.best);
            if (limits.optimal && found.stopped && found.stopped != Stop::signal)
                console.complain("the proof did not finish: " + stop_text(*found.stopped), ExitCode::limit);
            if (arguments.json) {
                JsonLine json(out, puzzle, entry.id);
                add_replay(json, replay);
                add_marking(json, marking);
                if (!only_marks) add_review(json, puzzle, found, asked);
                json.end();
            } else if (only_marks) {
                out += arguments.csv ? marking_row(entry, marking) : marking_text(entry, marking, console);
            } else {
                if (entry.id) out += marking_text(entry, marking, console);
                out += verdict_text(puzzle, replay, console);
                out +=
                    found.best.solvable ? review_text(puzzle, found, asked, console) : unsolvable_text(puzzle, console);
            }
        });
}

}  // namespace taquin::cli
