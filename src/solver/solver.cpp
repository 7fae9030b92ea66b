#include "taquin/solver.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "solver/batch.hpp"
#include "solver/path_memory.hpp"
#include "solver/table_upkeep.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace {

NextMove with_tile(NextMove next, const Board& board) {
    int cell = board.blank_cell();
    for (int step = 0; step < next.steps; ++step) cell = neighbour(board.shape(), cell, next.move);
    next.tile = board.labels()[cell];
    return next;
}

}  // namespace

class Solver::State {
public:
    explicit State(const Resources& resources) : workshop(resources) {}

    Workshop workshop;
    PathMemory hints;

    /// Opens it once, and holds it from then on.
    Checkpoint& checkpoint(const std::filesystem::path& file) {
        const std::lock_guard lock(mutex_);
        std::shared_ptr<Checkpoint>& held = checkpoints_[file];
        if (!held) held = Checkpoint::open(file);
        return *held;
    }

private:
    std::mutex mutex_;
    std::map<std::filesystem::path, std::shared_ptr<Checkpoint>> checkpoints_;
};

Solver::Solver(const Resources& resources) : state_(std::make_unique<State>(resources)) {}

Workshop& workshop_of(Solver& solver) { return solver.state_->workshop; }

Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Solution Solver::solve(const Puzzle& puzzle, const Limits& limits, const SolveOptions& options) {
    Solution only;
    solve_batch(
        {&puzzle, 1}, [&](std::size_t, Solution solution) { only = std::move(solution); }, limits, options);
    return only;
}

void Solver::solve_batch(std::span<const Puzzle> puzzles, const Deliver& deliver, const Limits& limits,
                         const SolveOptions& options) {
    if (options.checkpoint.empty())
        return taquin::solve_batch(puzzles, deliver, limits, options, state_->workshop, nullptr);
    Checkpoint& checkpoint = state_->checkpoint(options.checkpoint);
    const std::lock_guard turn(checkpoint.in_use);
    try {
        taquin::solve_batch(puzzles, deliver, limits, options, state_->workshop, &checkpoint);
    } catch (...) {
        checkpoint.save();
        throw;
    }
    checkpoint.save();
}

Hint Solver::hint(const Puzzle& puzzle, const Limits& limits, const SolveOptions& options) {
    const SolveOptions plain{.metric = options.metric, .known_path = options.known_path};
    check_request(puzzle, limits, plain);
    if (!is_solvable(puzzle)) return {};

    Job job(puzzle, limits, plain, state_->workshop);
    Knowledge known = state_->hints.recall(job.position(), options.metric);
    job.learn(std::move(known.path), known.bound);
    if (!job.try_quickly(0)) job.finish(0);
    Hint hint{job.solution()};
    Path found = job.symmetry()(hint.solution.path);
    if (found.empty()) return hint;

    ShortestPaths others = job.other_paths();
    std::vector<Path> paths;
    if (hint.solution.optimal()) {
        paths = others.by_first_move(job.position(), found);
    } else {
        paths.push_back(std::move(found));
    }
    job.account_for(others, hint.solution);
    for (Path& path : paths) {
        if (!solves(job.position(), path) || length(path, options.metric) != hint.solution.length) {
            throw Error("internal error: a hint failed its own check; please report this board", Error::Kind::system);
        }
        const NextMove first{.move = job.symmetry().inverse()(path.front()),
                             .steps = first_move_steps(path, options.metric)};
        hint.best.push_back(with_tile(first, puzzle.board()));
        state_->hints.remember(job.position(), options.metric, std::move(path), hint.solution.lower_bound);
    }
    std::ranges::stable_sort(hint.best, {}, &NextMove::move);
    return hint;
}

std::vector<TableInfo> Solver::build_tables(const Board& goal, Metric metric, const Limits& limits) {
    Budget budget(limits);
    return taquin::build_tables(state_->workshop.library, goal, metric, state_->workshop.threads, budget);
}

std::vector<TableInfo> Solver::list_tables(const TableFilter& filter) const {
    return taquin::list_tables(state_->workshop.library.store(), filter);
}

std::vector<TableInfo> Solver::verify_tables(const TableFilter& filter, bool deep) const {
    return taquin::verify_tables(state_->workshop.library.store(), filter, deep, state_->workshop.threads);
}

std::vector<TableInfo> Solver::remove_tables(const TableFilter& filter) {
    return taquin::remove_tables(state_->workshop.library.store(), filter);
}

}  // namespace taquin
