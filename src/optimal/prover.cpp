#include "optimal/prover.hpp"

#include <algorithm>

namespace taquin {

void Proof::raise(int higher_bound) {
    if (higher_bound <= bound) return;
    bound = higher_bound;
    finished = {};
    last_nodes = std::exchange(nodes, 0);
}

double Proof::expected_nodes(Metric metric) const {
    return std::max(static_cast<double>(last_nodes) * iteration_growth(metric), 2.0 * static_cast<double>(nodes));
}

std::optional<Path> Prover::deepen(const Position& position, Metric metric, Proof& proof, int until,
                                   const Means& means) const {
    return run_iterations(proof, lower_bound(position), length_step(metric), until, means.budget,
                          [&] { return search(position, proof.bound, means.budget, means.threads); });
}

std::optional<Path> run_iterations(Proof& proof, int root_bound, int step, int until, Budget& budget,
                                   const std::function<Iteration()>& iterate) {
    proof.root_bound = std::max(proof.root_bound, root_bound);
    proof.raise(root_bound);
    while (proof.bound < until) {
        budget.report_lower_bound(proof.bound);
        const std::uint64_t before = budget.nodes();
        Iteration iteration = iterate();
        proof.nodes += budget.nodes() - before;
        proof.expanded += iteration.expanded;
        if (iteration.result == Iteration::Result::found) return std::move(iteration.path);
        if (iteration.result == Iteration::Result::stopped) break;
        proof.raise(proof.bound + step);
        if (budget.exhausted()) break;
    }
    return {};
}

}  // namespace taquin
