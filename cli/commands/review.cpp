#include "taquin/review.hpp"

#include "answers.hpp"
#include "commands.hpp"
#include "judge.hpp"
#include "progress.hpp"
#include "prose.hpp"
#include "review_text.hpp"

namespace taquin::cli {

void run_review(const Arguments& arguments, Console& console) {
    Solver solver(arguments.resources);
    const Limits limits = watched_limits(arguments, console);
    judge_each(arguments, console, [&](const Entry& entry, const Replay& replay, std::string& out) {
        const Puzzle& puzzle = *entry.puzzle;
        const MoveOptions asked = arguments.over(entry.metric);
        const Review found = review(solver, puzzle, replay.path, limits, asked.chosen_metric());
        if (limits.optimal && found.stopped && found.stopped != Stop::signal)
            console.complain("the proof did not finish: " + stop_text(*found.stopped), ExitCode::limit);
        if (arguments.json) {
            JsonLine json(out, puzzle, entry.id);
            add_replay(json, replay);
            add_review(json, puzzle, found, asked);
            json.end();
        } else {
            out += verdict_text(puzzle, replay, console);
            out += found.best.solvable ? review_text(puzzle, found, asked, console) : unsolvable_text(puzzle, console);
        }
    });
}

}  // namespace taquin::cli
