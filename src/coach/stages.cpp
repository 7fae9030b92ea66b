#include "taquin/stages.hpp"

#include <algorithm>

#include "coach/stage_plan.hpp"
#include "coach/stage_search.hpp"
#include "solver/batch.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace {

/// What a stage gets of the limits, beside the others. It goes by the distance that its tiles may have to go, and is
/// more where time can buy a proof.
double weight(const PlannedStage& stage) {
    const Shape shape = stage.region.shape;
    const double distance = (stage.line ? stage.line->shape.cols : shape.cells()) * (shape.rows + shape.cols);
    const double hardness =
        stage.line && shape.cells() <= provable_stage_cells ? shape.cells() * shape.cells() / 50.0 : 1;
    return distance * hardness;
}

Limits share_of(const Budget& whole, Limits limits, double share) {
    // A proof that was asked for leaves the later stages only enough for good paths.
    const auto part = [&](double left, double enough) {
        return limits.optimal ? std::max(share * left, left - enough) : share * left;
    };
    if (const std::optional<Seconds> left = whole.time_left()) limits.time = Seconds(part(left->count(), 1));
    if (const std::optional<std::uint64_t> left = whole.nodes_left()) {
        const double nodes = part(static_cast<double>(*left), 1 / nominal_seconds_per_node);
        limits.nodes = static_cast<std::uint64_t>(std::min(nodes, 1e18));
    }
    return limits;
}

StageResult finish(Solver& solver, const Remainder& last, Limits limits, Metric metric) {
    limits.optimal = true;
    Solution solution = solver.solve(last.puzzle(), limits, {.metric = metric});
    return {std::move(solution.path), solution.optimal(), {}, solution.stopped, solution.nodes};
}

std::vector<Label> tiles_of(const PlannedStage& stage, const Remainder& start) {
    std::vector<Label> tiles;
    const Shape shape = stage.region.shape;
    for (int place = 0; place < (stage.line ? stage.line->shape.cols : shape.cells()); ++place) {
        const int cell = stage.line ? cell_of(shape, stage.line->on_board(Point{0, place})) : place;
        if (cell != start.position.home()) tiles.push_back(start.goal[cell]);
    }
    return tiles;
}

/// A bound on all paths, staged or not, from a brief search.
void add_bound(Solution& solution, const Puzzle& puzzle, Metric metric, SolverContext& context, Budget& budget) {
    constexpr std::uint64_t most_nodes = 20'000;
    const Position position = NormalForm(puzzle).position;
    const std::shared_ptr<LoadedEngine> loaded = context.library.engine(context.library.entry(position, metric));
    Proof proof;
    Budget brief(budget, most_nodes);
    deepen(*loaded->engine, position, proof, brief.exhausted() ? 0 : solution.length, {brief});
    solution.lower_bound = proof.bound;
    solution.root_bound = proof.root_bound;
    solution.expanded = proof.expanded;
}

}  // namespace

StagedSolution solve_in_stages(Solver& solver, const Puzzle& puzzle, StagePlan plan, const Limits& limits,
                               Metric metric) {
    Budget budget(limits);
    check_request(puzzle, limits, {});
    if (std::ranges::count(puzzle.goal().labels(), any_label) > 0)
        throw Error("stages need ", Error::Field::goal, " to name the tile of every cell, with no ?");
    std::optional<Remainder> left = Remainder::of(puzzle);
    if (!left) return {};
    if (const std::optional<Seconds> time = time_to_work(puzzle.shape(), limits, 3)) budget.set_time_limit(*time);

    const std::vector<PlannedStage> planned = plan_stages(puzzle.shape(), puzzle.goal().blank_cell(), plan);
    double weights = 0;
    for (const PlannedStage& stage : planned) weights += weight(stage);
    StagedSolution staged{{.solvable = true, .method = "stages"}};
    Solution& solution = staged.solution;
    for (auto stage = planned.begin(); stage != planned.end(); weights -= weight(*stage++)) {
        const Limits own = share_of(budget, limits, stage->line ? weight(*stage) / weights : 1);
        StageResult result;
        if (stage->line) {
            const Region next = std::next(stage)->region;
            result =
                fill_line(solver, *left, *stage->line, {next.corner - stage->region.corner, next.shape}, own, metric);
        } else {
            result = finish(solver, *left, own, metric);
        }
        budget.spend(result.nodes);
        staged.stages.push_back({stage->name, tiles_of(*stage, *left), solution.path.size(), result.path.size(),
                                 length(result.path, metric), result.optimal});
        solution.path.insert(solution.path.end(), result.path.begin(), result.path.end());
        if (result.stopped) solution.stopped = result.stopped;
        left = std::move(result.left);
    }
    solution.length = length(solution.path, metric);
    add_bound(solution, puzzle, metric, context_of(solver), budget);
    if (planned.size() == 1 && staged.stages.front().optimal) solution.lower_bound = solution.length;
    if (!verify(puzzle, solution.path).solved)
        throw Error("internal error: the stages failed their own check; please report this board", Error::Kind::system);
    solution.nodes = budget.nodes();
    solution.time = budget.elapsed();
    return staged;
}

}  // namespace taquin
