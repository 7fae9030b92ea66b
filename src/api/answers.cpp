#include "taquin/answers.hpp"

#include "taquin/working.hpp"

namespace taquin {

void add_check(JsonLine& json, const Puzzle& puzzle) {
    json.boolean("solvable", is_solvable(puzzle)).text("reason", explain_solvability(puzzle));
    if (puzzle.is_numbered())
        json.number("inversions", count_inversions(puzzle.board()))
            .number("goal_inversions", count_inversions(puzzle.goal()));
    json.list("reaches", reachable_goals(puzzle.board()),
              [](std::string& list, Goal goal) { append_string(list, name(goal)); });
}

void add_deal(JsonLine& json, const Deal& deal, const MoveOptions& options) {
    if (deal.level) json.number("level", *deal.level);
    if (deal.length) json.number("length", *deal.length).text("metric", name(options.chosen_metric()));
    if (deal.path)
        json.text("moves", options.format(deal.board, *deal.path)).text("notation", name(options.chosen_notation()));
    if (deal.excess) json.number("excess", *deal.excess);
    if (deal.solution_count) json.number("solution_count", *deal.solution_count);
}

void add_replay(JsonLine& json, const Replay& replay) {
    const Verdict& verdict = replay.verdict;
    json.boolean("solved", verdict.solved).number("length", replay.length).labels("result", verdict.result);
    if (!verdict.solved) json.text("reason", verdict.reason);
}

void add_solution(JsonLine& json, const Puzzle& puzzle, const Solution& solution, const MoveOptions& options,
                  const std::function<void(std::string&)>& append_moves) {
    json.boolean("solvable", solution.solvable);
    if (!solution.solvable) {
        json.null("length").text("reason", explain_solvability(puzzle));
        return;
    }
    json.number("length", solution.length).number("lower_bound", solution.lower_bound);
    json.boolean("optimal", solution.optimal());
    json.plain_text("moves", [&](std::string& out) {
        if (append_moves) return append_moves(out);
        out += options.format(puzzle.board(), solution.path);
    });
    json.text("notation", name(options.chosen_notation())).text("metric", name(options.chosen_metric()));
    if (solution.stopped) json.text("stopped", name(*solution.stopped));
}

void add_best(JsonLine& json, const Puzzle& puzzle, const Hint& hint, const MoveOptions& options) {
    json.list("best", hint.best, [&](std::string& list, const NextMove& next) {
        JsonLine(list).label("tile", next.tile).text("move", options.format_next(puzzle.board(), next)).close();
    });
    json.boolean("truncated", hint.solution.truncated);
}

}  // namespace taquin
