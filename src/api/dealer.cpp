#include "taquin/dealer.hpp"

#include <algorithm>
#include <cmath>

#include "puzzle/symmetry.hpp"
#include "solver/policy.hpp"
#include "taquin/error.hpp"

namespace taquin {

Dealer::Dealer(Solver* solver, Board goal, const DealOptions& options)
    : solver_(solver), goal_(std::move(goal)), options_(options) {
    if (options.rising && !options.distance) throw Error("a rising pack needs a range of distances");
    if (options.distance) {
        if (solver == nullptr) throw Error("a distance needs a solver");
        rated_.emplace(*solver, goal_, *options.distance, options.seed, options.generate);
        // A pack that cannot end as it should is refused before it begins.
        if (options.rising) rated_->aim_at(length_of_level(options.count));
        return;
    }
    const std::uint64_t most = uniform_.emplace(goal_, options.seed, options.generate).population();
    if (options.generate.unique && options.count > most) {
        throw Error("", Error::Field::unique,
                    " cannot give " + std::to_string(options.count) + " boards: the most is " + std::to_string(most));
    }
}

Deal Dealer::next(const Limits& limits) {
    if (!rated_) return {uniform_.value().next()};
    if (options_.rising) rated_->aim_at(length_of_level(dealt_ + 1));
    RatedBoard rated = rated_->next(limits);
    Deal deal{std::move(rated.board), rated.length, std::move(rated.path)};
    if (options_.rising) deal.level = ++dealt_;
    if (options_.distance.value().metric == Metric::single && goal_.is_numbered())
        deal.excess = rated.length - manhattan_distance(to_position(Puzzle(deal.board, goal_)));
    return deal;
}

int Dealer::length_of_level(std::uint64_t level) const {
    const auto [least, most, metric] = options_.distance.value();
    const int stride = options_.generate.blank_home && metric == Metric::single ? 2 : 1;
    const int first = least + least % stride;
    if (options_.count <= 1) return first;
    const int strides = (most - first) / stride;
    const double share =
        static_cast<double>(std::min(level, options_.count) - 1) / static_cast<double>(options_.count - 1);
    return first + stride * static_cast<int>(std::lround(share * strides));
}

Deal Dealer::next_with_solutions(const Limits& limits) {
    constexpr std::size_t most_solutions = 1000;
    constexpr std::uint64_t cheap_nodes = 200'000;
    constexpr int most_counted_cells = 100;
    const Shape shape = goal_.shape();
    Deal deal = next(limits);
    const bool fits_solver = std::max(shape.rows, shape.cols) <= max_solve_side;
    if (!rated_ || !fits_solver || (deal.path && shape.cells() > most_counted_cells)) return deal;
    const Puzzle puzzle(deal.board, goal_);
    SolveOptions search{.metric = options_.distance.value().metric};
    if (!deal.path) deal.path = solver_->solve(puzzle, {.optimal = true, .interrupt = limits.interrupt}, search).path;
    if (length(*deal.path, search.metric) != deal.length)
        throw Error("an interrupt ended the search for a shortest solution", Error::Kind::limit);

    search.max_solutions = most_solutions;
    search.known_path = *deal.path;
    Limits cheap = limits;
    if (shape.cells() > max_exact_cells) {
        cheap.nodes = cheap_nodes;
        // With no tables, what is cheap does not depend on the boards before.
        if (deal.excess) search.heuristic = Heuristic::conflicts;
    }
    Solution listed = solver_->solve(puzzle, cheap, search);
    if (listed.truncated) return deal;
    deal.solution_count = static_cast<int>(listed.all.size());
    deal.path = std::move(listed.path);
    return deal;
}

}  // namespace taquin
