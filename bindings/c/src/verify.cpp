#include "handles.hpp"
#include "request.hpp"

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
