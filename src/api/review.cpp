#include "taquin/review.hpp"

#include "taquin/answers.hpp"

namespace taquin {

namespace {

void append_integer(std::string& out, int value) { append_number(out, value); }

void add_push(JsonLine& json, std::string_view field, const NextMove& push, Notation notation) {
    json.object(field, [&](JsonLine& inner) {
        inner.label("tile", push.tile).text("move", format_push(push, notation)).number("steps", push.steps);
    });
}

}  // namespace

std::string format_push(const NextMove& push, Notation notation) {
    if (notation == Notation::number) return label_name(push.tile);
    return {"UDLR"[static_cast<int>(notation == Notation::tile ? opposite(push.move) : push.move)]};
}

void add_review(JsonLine& json, const Puzzle& puzzle, const Review& review, const MoveOptions& options) {
    json.object("best", [&](JsonLine& best) {
        add_solution(best, puzzle, review.best, options);
        if (review.best.solvable) best.number("nodes", review.best.nodes).seconds("seconds", review.best.time);
    });
    if (review.excess) json.number("excess", *review.excess);
    json.list("remaining", review.remaining, append_integer).boolean("proven", review.proven);
    if (review.stopped) json.text("stopped", name(*review.stopped));
    json.list("mistakes", review.mistakes,
              [](std::string& out, const Mistake& mistake) { append_integer(out, mistake.move); });
    json.list("advice", review.mistakes, [&](std::string& out, const Mistake& mistake) {
        JsonLine advice(out);
        advice.number("move", mistake.move);
        add_push(advice, "played", mistake.played, options.chosen_notation());
        if (mistake.better) add_push(advice, "better", *mistake.better, options.chosen_notation());
        advice.number("lost", mistake.lost).boolean("proven", mistake.proven).close();
    });
    json.list("splits", review.splits, [](std::string& out, const Split& split) {
        JsonLine row(out);
        row.number("row", split.row).number("end", split.end).number("length", split.length);
        row.number("lost", split.lost).close();
    });
    if (!review.best.solvable) return;
    json.object("scores", [&](JsonLine& scores) {
        for (const Metric metric : {Metric::single, Metric::multi}) {
            const Score& score = review.scores[static_cast<int>(metric)];
            scores.object(name(metric), [&](JsonLine& one) {
                one.number("length", score.length).number("best", score.best).boolean("optimal", score.optimal);
            });
        }
    });
}

}  // namespace taquin
