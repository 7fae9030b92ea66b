#include "taquin/review.hpp"

#include <algorithm>

#include "coach/hint.hpp"
#include "coach/line_of_play.hpp"
#include "puzzle/compact_sort.hpp"
#include "solver/batch.hpp"

namespace taquin {

namespace {

/// Of the limits, for the metric that was not asked for; and its nodes if there are none.
constexpr double other_metric_share = 0.05;
constexpr std::uint64_t other_metric_nodes = 2'000'000;

bool is_right(const Position& board, const Board& goal, int cell) {
    return goal.labels()[cell] == any_label || goal.labels()[cell] == board.tiles[cell];
}

/// Plays the moves, and fills in the mistakes and the splits.
void annotate(const Puzzle& puzzle, std::span<const Move> moves, std::span<const Station> stations, Review& review) {
    const auto [rows, cols] = puzzle.shape();
    Position board{puzzle.shape(), puzzle.board().labels(), puzzle.board().blank_cell()};
    std::vector<int> wrong(rows);
    const auto count = [&, cols = cols](int cell, int sign) {
        wrong[cell / cols] += is_right(board, puzzle.goal(), cell) ? 0 : sign;
    };
    for (int cell = 0; cell < rows * cols; ++cell) count(cell, 1);

    // Each holds the totals so far, as of the last move that found its row wrong.
    std::vector<Split> splits(rows);
    for (int row = 0; row < rows; ++row) splits[row].row = row;
    for (int move = 0, lost = 0; move + 1 < std::ssize(stations); ++move) {
        const Station& before = stations[move];
        const Station& after = stations[move + 1];
        if (after.length >= before.length) {
            const NextMove played{.move = moves[before.step], .steps = static_cast<int>(after.step - before.step)};
            review.mistakes.push_back(
                {move, with_tile(played, board), {}, after.length + 1 - before.length, after.bound >= before.length});
            if (before.next) review.mistakes.back().better = with_tile(*before.next, board);
            lost += review.mistakes.back().lost;
        }
        for (const Move step : moves.subspan(before.step, after.step - before.step)) {
            const std::array cells{board.blank, neighbour(board.shape, board.blank, step)};
            for (const int cell : cells) {
                if (wrong[cell / cols] > 0) splits[cell / cols] = {.row = cell / cols, .end = move + 1, .lost = lost};
            }
            for (const int cell : cells) count(cell, -1);
            board.apply(step);
            for (const int cell : cells) count(cell, 1);
        }
    }

    compact_sort(splits, [](const Split& split) { return std::pair(split.end, split.row); });
    for (Split last; const Split& split : splits) {
        if (wrong[split.row] > 0) continue;
        review.splits.push_back({split.row, split.end, split.end - last.end, split.lost - last.lost});
        last = split;
    }
}

Score score_in(Metric metric, Solver& solver, const Puzzle& puzzle, std::span<const Move> moves, const Review& review,
               const Limits& limits) {
    Limits brief = share_of(limits, other_metric_share);
    if (!brief.time && !brief.nodes) brief.nodes = other_metric_nodes;
    // What is shorter in one metric may be longer in the other.
    const bool moves_win = review.excess && length(moves, metric) < length(review.best.path, metric);
    const Solution best =
        solver.solve(puzzle, brief,
                     {.metric = metric, .known_path = moves_win ? Path(moves.begin(), moves.end()) : review.best.path});
    return {length(moves, metric), best.length, best.optimal()};
}

}  // namespace

Review review(Solver& solver, const Puzzle& puzzle, std::span<const Move> moves, const Limits& limits, Metric metric) {
    check_request(puzzle, limits, {});
    if (moves.size() > max_review_steps)
        throw Error("a review takes at most " + std::to_string(max_review_steps) + " steps");
    const Verdict verdict = verify(puzzle, moves);
    if (verdict.steps < moves.size()) throw Error(verdict.reason);
    if (!is_solvable(puzzle)) return {.proven = true};

    Limits whole = limits;
    if (const std::optional<Seconds> time = time_to_work(puzzle.shape(), limits))
        whole.time = std::max(*time, Seconds{});
    LineOfPlay line = measure_line(puzzle, moves, metric, share_of(whole, 1 - other_metric_share), context_of(solver));
    Review review{.best = std::move(line.best), .proven = !line.stopped, .stopped = line.stopped};
    for (const Station& station : line.stations) review.remaining.push_back(station.length);
    if (verdict.solved) review.excess = length(moves, metric) - review.best.length;
    annotate(puzzle, moves, line.stations, review);

    const Metric other = metric == Metric::single ? Metric::multi : Metric::single;
    review.scores[static_cast<int>(metric)] = {length(moves, metric), review.best.length, review.best.optimal()};
    review.scores[static_cast<int>(other)] = score_in(other, solver, puzzle, moves, review, whole);
    return review;
}

}  // namespace taquin
