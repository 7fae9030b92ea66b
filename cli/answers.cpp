#include "answers.hpp"

#include <algorithm>

#include "prose.hpp"

namespace taquin::cli {

void in_pieces(std::string& out, const Board& start, std::span<const Move> path, Console& console,
               const std::function<void(const Board&, std::span<const Move>)>& append) {
    constexpr std::size_t piece_steps = 1 << 17;
    std::optional<Board> reached;
    while (true) {
        const Board& board = reached ? *reached : start;
        std::size_t steps = std::min(piece_steps, path.size());
        while (steps < path.size() && path[steps] == path[steps - 1]) ++steps;
        append(board, path.first(steps));
        if (steps == path.size()) return;
        console.write(out);
        out.clear();
        reached = verify(Puzzle(board, start), path.first(steps)).result;
        path = path.subspan(steps);
    }
}

void append_moves(std::string& out, const Board& start, const Path& path, const MoveOptions& options,
                  Console& console) {
    in_pieces(out, start, path, console, [&](const Board& board, std::span<const Move> piece) {
        if (piece.data() != path.data() && options.notation == Notation::number) out += ' ';
        out += options.format(board, piece);
    });
}

void add_solution(JsonLine& json, const Puzzle& puzzle, const Solution& solution, const MoveOptions& options,
                  Console& console) {
    const auto append = [&](std::string& out) { append_moves(out, puzzle.board(), solution.path, options, console); };
    taquin::add_solution(json, puzzle, solution, options, std::cref(append));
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
