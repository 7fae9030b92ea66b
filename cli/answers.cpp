#include "answers.hpp"

#include <algorithm>

#include "prose.hpp"

namespace taquin::cli {

std::string moves_text(const Board& start, const Path& path, const Arguments& arguments) {
    return format_moves(start, path, arguments.chosen_notation(), arguments.compact);
}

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

void append_moves(std::string& out, const Board& start, const Path& path, const Arguments& arguments,
                  Console& console) {
    in_pieces(out, start, path, console, [&](const Board& board, std::span<const Move> piece) {
        if (piece.data() != path.data() && arguments.notation == Notation::number) out += ' ';
        out += format_moves(board, piece, arguments.chosen_notation(), arguments.compact);
    });
}

void add_solution(JsonLine& json, const Puzzle& puzzle, const Solution& solution, const Arguments& arguments,
                  Console& console) {
    json.boolean("solvable", solution.solvable);
    if (!solution.solvable) {
        json.null("length").text("reason", explain_solvability(puzzle));
        return;
    }
    json.number("length", solution.length).number("lower_bound", solution.lower_bound);
    json.boolean("optimal", solution.optimal());
    json.plain_text("moves",
                    [&](std::string& out) { append_moves(out, puzzle.board(), solution.path, arguments, console); });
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
