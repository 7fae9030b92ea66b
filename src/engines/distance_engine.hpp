#pragma once

#include "bounds/distance_table.hpp"
#include "proof/engine.hpp"

namespace taquin {

/// With every distance in a table, there is nothing to search.
class DistanceEngine final : public Engine {
public:
    DistanceEngine(DistanceTable table, Metric metric)
        : Engine({.method = "distance-table", .metric = metric, .seconds_per_node = 4e-8}), table_(std::move(table)) {}

    std::unique_ptr<Walker> walker(const Position& position) const override {
        return std::make_unique<Descent>(table_, position);
    }
    int lower_bound(const Position& position) const override { return table_.distance(position); }

private:
    class Descent final : public Walker {
    public:
        Descent(const DistanceTable& table, const Position& position)
            : table_(table), position_(position), length_(table.distance(position)) {}

        int lower_bound() const override { return length_; }
        std::optional<Path> take_shortest_path() override { return table_.shortest_path(position_); }
        Iteration search(int /*bound*/, Packet /*packet*/, Budget& budget) override {
            Path path = table_.shortest_path(position_);
            const std::size_t steps = path.size();
            budget.spend(steps);
            return {Iteration::Result::found, std::move(path), steps};
        }

    private:
        const DistanceTable& table_;
        Position position_;
        int length_;
    };

    DistanceTable table_;
};

}  // namespace taquin
