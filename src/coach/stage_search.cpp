#include "coach/stage_search.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "paths/construction.hpp"
#include "paths/matching.hpp"
#include "paths/peel.hpp"
#include "puzzle/parity.hpp"
#include "puzzle/pattern.hpp"
#include "puzzle/symmetry.hpp"
#include "solver/context.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace {

/// The beams up to here are quick, and give a proof its first path.
constexpr int quick_width = 32;
constexpr int widest = 1 << 16;

/// The share of its limits that a stage gives to a proof.
double proof_share(Shape shape, int length) {
    // On a larger board only a short stage can be proven, and just to pose it takes time and memory for each cell.
    constexpr int short_stage = 60;
    constexpr int most_cells = 2500;
    if (shape.cells() <= provable_stage_cells) return 0.9;
    return length <= short_stage && shape.cells() <= most_cells ? 0.5 : 0;
}

Line from_other_end(const Line& line) { return {line.end(), opposite(line.along), line.inward, line.shape}; }

class LineSearch {
public:
    LineSearch(Solver& solver, const Remainder& start, const Line& line, Region rest, const Limits& limits,
               Metric metric)
        : solver_(solver), start_(start), line_(line), rest_(rest), limits_(limits), metric_(metric), budget_(limits) {}

    StageResult run() && {
        const Shape shape = start_.position.shape;
        offer(construct_line(start_.position, line_));
        if (shape.cells() > max_exact_cells) shorten(quick_width);
        const double share = limits_.optimal ? 1 : proof_share(shape, length_);
        if (share > 0 && !is_proven() && !budget_.exhausted()) prove(share);
        if (budget_.time_left() || budget_.nodes_left()) shorten(widest);
        best_.optimal = is_proven();
        if (length_ <= reachable_) {
            best_.stopped.reset();
        } else if (budget_.stop()) {
            best_.stopped = budget_.stop();
        }
        best_.nodes = budget_.nodes();
        if (best_.left.goal.empty()) best_.left = start_.after(best_.path, rest_).value();
        return std::move(best_);
    }

private:
    bool is_proven() const { return length_ <= bound_; }

    /// Without `left`, the path must bring each tile to its own cell, which leaves the rest solvable.
    void offer(Path path, Remainder left = {}) {
        const int moves = length(path, metric_);
        if (moves >= length_) return;
        best_.path = std::move(path);
        best_.left = std::move(left);
        length_ = moves;
        budget_.report_length(moves);
    }

    /// Beams of doubling width, from either end of the line in turn.
    void shorten(int most_width) {
        SolverContext& context = context_of(solver_);
        for (; width_ <= most_width && length_ > reachable_ && !budget_.exhausted(); width_ *= 2) {
            const Effort effort{width_, metric_};
            const std::uint64_t bytes = Beam::bytes(effort);
            if (bytes > context.search_memory) return;
            const Pool::Lease memory = context.pool.lease_memory(bytes, budget_);
            if (memory.bytes < bytes) return;
            budget_.begin_stage(Progress::Stage::shortening);
            const Line line = std::countr_zero(static_cast<unsigned>(width_)) % 2 == 0 ? line_ : from_other_end(line_);
            if (Walk walk(start_.position); peel(walk, {&line, 1}, effort, budget_)) offer(std::move(walk.path));
        }
    }

    void prove(double share) {
        const auto look_of = [&](int tile) { return start_.goal[tile]; };
        Solution solution = solve_line(look_of, share);
        bound_ = solution.lower_bound;
        std::optional<Remainder> left = start_.after(solution.path, rest_);
        if (!left) {
            solution = solve_line([](int tile) { return tile; }, share);
            left = start_.after(solution.path, rest_);
        }
        reachable_ = solution.lower_bound;
        best_.stopped = solution.stopped;
        offer(std::move(solution.path), std::move(left.value()));
    }

    /// The stage as a puzzle with free cells, turned so that the line is its top row: all such stages share their
    /// tables.
    Solution solve_line(const std::function<Label(int tile)>& label_of, double share) {
        const Position& position = start_.position;
        const Shape shape = line_.shape;
        std::vector<Label> board(shape.cells());
        std::vector<Label> goal(shape.cells(), any_label);
        for (int seen = 0; seen < shape.cells(); ++seen) {
            const int cell = cell_of(position.shape, line_.on_board(point_of(shape, seen)));
            board[seen] = label_of(position.tiles[cell]);
            if (seen < shape.cols) goal[seen] = label_of(cell);
        }
        std::array<Move, 4> as_seen{};
        for (const Move seen : all_moves) as_seen[static_cast<int>(line_.on_board(seen))] = seen;
        SolveOptions options{.metric = metric_, .known_path = best_.path};
        for (Move& move : options.known_path) move = as_seen[static_cast<int>(move)];

        const Label blank = label_of(position.home());
        Limits limits = limits_;
        limits.optimal = true;
        if (limits.time) limits.time = share * budget_.time_left().value();
        if (limits.nodes) limits.nodes = static_cast<std::uint64_t>(share * static_cast<double>(*budget_.nodes_left()));
        Solution solution = solver_.solve(
            {Board::with_alike(shape, std::move(board), blank), Board::with_alike(shape, std::move(goal), blank)},
            limits, options);
        budget_.spend(solution.nodes);
        for (Move& move : solution.path) move = line_.on_board(move);
        return solution;
    }

    Solver& solver_;
    const Remainder& start_;
    const Line& line_;
    Region rest_;
    const Limits& limits_;
    Metric metric_;
    Budget budget_;

    StageResult best_;
    int length_ = std::numeric_limits<int>::max();
    /// No path fills the line in fewer moves; and none that the beams could find.
    int bound_ = 0;
    int reachable_ = 0;
    int width_ = 1;
};

}  // namespace

std::optional<Remainder> Remainder::of(const Puzzle& puzzle) {
    if (!is_solvable(puzzle)) return {};
    Position position = to_position(puzzle);
    return Remainder{position.is_pattern() ? numbered(position, match_nearest) : std::move(position),
                     puzzle.goal().labels()};
}

Puzzle Remainder::puzzle() const {
    std::vector<Label> board = position.tiles;
    for (Label& label : board) label = goal[label];
    const Label blank = goal[position.home()];
    return {Board::with_alike(position.shape, std::move(board), blank), Board::with_alike(position.shape, goal, blank)};
}

std::optional<Remainder> Remainder::after(const Path& path, Region region) const {
    Position reached = position;
    bool fills = std::ranges::all_of(path, [&](Move move) { return reached.apply(move); });
    bool keeps_numbering = true;
    std::vector<Label> board;
    std::vector<Label> wanted;
    for (int cell = 0; cell < position.shape.cells(); ++cell) {
        const int tile = reached.tiles[cell];
        if (region.contains(point_of(position.shape, cell))) {
            board.push_back(goal[tile]);
            wanted.push_back(goal[cell]);
        } else {
            fills &= goal[tile] == goal[cell];
            keeps_numbering &= tile == cell;
        }
    }
    if (!fills)
        throw Error("internal error: a stage failed its own check; please report this board", Error::Kind::system);
    if (keeps_numbering) return Remainder{crop(reached, region), std::move(wanted)};
    const Label blank = goal[position.home()];
    return of({Board::with_alike(region.shape, std::move(board), blank),
               Board::with_alike(region.shape, std::move(wanted), blank)});
}

StageResult fill_line(Solver& solver, const Remainder& start, const Line& line, Region rest, const Limits& limits,
                      Metric metric) {
    return LineSearch(solver, start, line, rest, limits, metric).run();
}

}  // namespace taquin
