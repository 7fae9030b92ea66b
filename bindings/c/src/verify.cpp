#include <set>

#include "handles.hpp"
#include "owned_solution.hpp"
#include "taquin/review.hpp"

using namespace taquin;
using namespace taquin::c;

namespace {

/// A verdict, and what its pointers lead to.
class OwnedVerdict : public taquin_verdict {
public:
    OwnedVerdict(const taquin_board& start, Replay replay)
        : taquin_verdict{.solved = replay.verdict.solved, .length = replay.length},
          result_{std::move(replay.verdict.result), start.goal, start.metric, start.id},
          reason_(std::move(replay.verdict.reason)) {
        result = &result_;
        reason = reason_.c_str();
    }

private:
    taquin_board result_;
    std::string reason_;
};

/// A review, and what its pointers lead to.
class OwnedReview : public taquin_review {
public:
    OwnedReview(const taquin_board& start, const Puzzle& puzzle, Replay replay, Review review, const Request& request)
        : taquin_review{.excess = review.excess.value_or(-1), .proven = review.proven},
          verdict_(start, std::move(replay)),
          best_(puzzle, Hint{std::move(review.best)}, request),
          remaining_(std::move(review.remaining)) {
        verdict = &verdict_;
        best = &best_;
        if (review.stopped) stopped = name(*review.stopped).data();
        remaining = remaining_.data();
        remaining_count = remaining_.size();
        set_mistakes(review.mistakes, request.moves.chosen_notation());
        for (const Split& split : review.splits) splits_.push_back({split.row, split.end, split.length, split.lost});
        splits = splits_.data();
        split_count = splits_.size();
        const auto score = [&](Metric metric) {
            const Score& own = review.scores.at(static_cast<std::size_t>(metric));
            return taquin_score{own.length, own.best, own.optimal};
        };
        single = score(Metric::single);
        multi = score(Metric::multi);
    }

private:
    void set_mistakes(const std::vector<Mistake>& found, Notation notation) {
        const auto plain = [&](const NextMove& push) {
            return taquin_next_move{push.tile, pushes_.insert(format_push(push, notation)).first->c_str()};
        };
        for (const Mistake& mistake : found) {
            mistakes_.push_back({mistake.move, mistake.lost, mistake.proven, plain(mistake.played),
                                 mistake.better ? plain(*mistake.better) : taquin_next_move{}});
        }
        mistakes = mistakes_.data();
        mistake_count = mistakes_.size();
    }

    OwnedVerdict verdict_;
    OwnedSolution best_;
    std::vector<int> remaining_;
    std::set<std::string> pushes_;
    std::vector<taquin_mistake> mistakes_;
    std::vector<taquin_split> splits_;
};

}  // namespace

taquin_status taquin_verify(const taquin_board* board, const taquin_board* goal, const char* moves,
                            const taquin_options* options, taquin_verdict** verdict, taquin_error* error) {
    return produce(verdict, error, [&] {
        const Puzzle puzzle = to_puzzle(board, goal);
        const Request request(options, board->metric);
        return new OwnedVerdict(*board, request.moves.replay(puzzle, required(moves, "the moves")));
    });
}

void taquin_verdict_free(taquin_verdict* verdict) { delete static_cast<OwnedVerdict*>(verdict); }

taquin_status taquin_review_moves(taquin_solver* solver, const taquin_board* board, const taquin_board* goal,
                                  const char* moves, const taquin_options* options, taquin_review** review,
                                  taquin_error* error) {
    return produce(review, error, [&] {
        const Puzzle puzzle = to_puzzle(board, goal);
        const Request request(options, board->metric);
        Replay replay = request.moves.replay(puzzle, required(moves, "the moves"));
        Review found = taquin::review(*required(solver, "the solver")->solver, puzzle, replay.path, request.limits,
                                      request.moves.chosen_metric());
        return new OwnedReview(*board, puzzle, std::move(replay), std::move(found), request);
    });
}

void taquin_review_free(taquin_review* review) { delete static_cast<OwnedReview*>(review); }
