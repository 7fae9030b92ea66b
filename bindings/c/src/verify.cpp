#include "handles.hpp"
#include "request.hpp"

using namespace taquin;
using namespace taquin::c;

namespace {

/// A verdict, and what its pointers lead to.
class OwnedVerdict : public taquin_verdict {
public:
    OwnedVerdict(const taquin_board& start, Verdict verdict, int made)
        : taquin_verdict{.solved = verdict.solved, .length = made},
          result_{std::move(verdict.result), start.goal, start.metric, start.id},
          reason_(std::move(verdict.reason)) {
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
        const ParsedMoves parsed = parse_moves(puzzle.board(), required(moves, "the moves"), request.notation());
        Verdict found = verify(puzzle, parsed.path);
        if (!parsed.illegal.empty() && found.steps == parsed.path.size()) {
            found.solved = false;
            found.reason = parsed.illegal;
        }
        const int made = length(std::span(parsed.path).first(found.steps), request.metric());
        return new OwnedVerdict(*board, std::move(found), made);
    });
}

void taquin_verdict_free(taquin_verdict* verdict) { delete static_cast<OwnedVerdict*>(verdict); }
