#include "taquin/solver.hpp"

#include <map>
#include <mutex>

#include "coach/hint.hpp"
#include "solver/batch.hpp"

namespace taquin {

class Solver::State {
public:
    explicit State(Host host) : context(std::move(host)) {}

    SolverContext context;
    PathMemory hints;

    /// Opens it once, and holds it from then on.
    Checkpoint& checkpoint(const std::filesystem::path& file) {
        const std::lock_guard lock(mutex_);
        std::shared_ptr<Checkpoint>& held = checkpoints_[file.native()];
        if (!held) held = context.host.open_checkpoint(file);
        return *held;
    }

private:
    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<Checkpoint>> checkpoints_;
};

Solver::Solver(Host host) : state_(std::make_unique<State>(std::move(host))) {}

SolverContext& context_of(const Solver& solver) { return solver.state_->context; }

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
        return taquin::solve_batch(puzzles, deliver, limits, options, state_->context, nullptr);
    Checkpoint& checkpoint = state_->checkpoint(options.checkpoint);
    try {
        taquin::solve_batch(puzzles, deliver, limits, options, state_->context, &checkpoint);
    } catch (...) {
        checkpoint.save();
        throw;
    }
    checkpoint.save();
}

Hint Solver::hint(const Puzzle& puzzle, const Limits& limits, const SolveOptions& options) {
    return find_hint(puzzle, limits, options, state_->context, state_->hints);
}

}  // namespace taquin
