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
        return std::make_unique<Descent>(table_.shortest_path(position), traits().metric);
    }
    int lower_bound(const Position& position) const override { return table_.distance(position); }

private:
    class Descent final : public Walker {
    public:
        Descent(Path path, Metric metric) : length_(length(path, metric)), path_(std::move(path)) {}

        int lower_bound() const override { return length_; }
        std::optional<Path> take_shortest_path() override { return std::move(path_); }
        Iteration search(int /*bound*/, Packet /*packet*/, Budget& budget) override {
            budget.spend(path_.size());
            return {Iteration::Result::found, path_, path_.size()};
        }

    private:
        int length_;
        Path path_;
    };

    DistanceTable table_;
};

}  // namespace taquin
