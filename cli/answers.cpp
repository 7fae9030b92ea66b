#include "answers.hpp"

#include <algorithm>

#include "prose.hpp"

namespace taquin::cli {

std::vector<NextMove> pushes_of(const Board& start, std::span<const Move> path, Metric metric) {
    const int cols = start.shape().cols;
    const std::array offsets{-cols, cols, -1, 1};
    std::vector<Label> labels = start.labels();
    std::vector<NextMove> pushes;
    int blank = start.blank_cell();
    for (const Move move : path) {
        const int cell = blank + offsets.at(static_cast<std::size_t>(move));
        const Label tile = labels[blank] = labels[cell];
        blank = cell;
        if (metric == Metric::multi && !pushes.empty() && pushes.back().move == move) {
            pushes.back() = {tile, move, pushes.back().steps + 1};
        } else {
            pushes.push_back({tile, move});
        }
    }
    return pushes;
}

std::string tiles_text(const Board& start, std::span<const Move> path, Metric metric) {
    // The far tile of a run may look like a nearer one, so each step is named.
    if (!start.is_numbered()) return ' ' + format_moves(start, path, Notation::number);
    std::string text;
    for (const NextMove& push : pushes_of(start, path, metric)) append_number(text += ' ', push.tile);
    return text;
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

void append_moves(std::string& out, const Board& start, std::span<const Move> path, const MoveOptions& options,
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
    if (!solution.solvable) console.note(ExitCode::unsolved);
    // After a signal, the exit code says it all.
    if (!solution.stopped || solution.stopped == Stop::signal) return;
    const bool by_name = arguments.search.method != Method::automatic;
    if (by_name || (arguments.limits.optimal && (arguments.stages || !solution.optimal()))) {
        const std::string work = by_name ? std::string(solution.method) : "the proof";
        console.complain(work + " did not finish: " + stop_text(*solution.stopped), ExitCode::limit);
    }
}

}  // namespace taquin::cli
