#pragma once

#include "optimal/prover.hpp"
#include "tables/distance_table.hpp"

namespace taquin {

/// With every distance in a table, there is nothing to search.
class DistanceProver final : public Prover {
public:
    explicit DistanceProver(DistanceTable table) : table_(std::move(table)) {}

    int lower_bound(const Position& position) const override { return table_.distance(position); }

    Iteration search(const Position& position, int bound, Budget& budget, int /*threads*/) const override {
        if (bound < table_.distance(position)) return {Iteration::Result::none};
        Path path = table_.shortest_path(position);
        const std::uint64_t steps = path.size();
        budget.spend(steps);
        return {Iteration::Result::found, std::move(path), steps};
    }

    std::optional<Path> deepen(const Position& position, Metric metric, Proof& proof, int /*until*/,
                               const Means& means) const override {
        Path path = table_.shortest_path(position);
        proof.raise(proof.root_bound = length(path, metric));
        proof.expanded += path.size();
        means.budget.spend(path.size());
        return path;
    }

private:
    DistanceTable table_;
};

}  // namespace taquin
