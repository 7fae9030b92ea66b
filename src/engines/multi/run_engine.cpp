#include "bounds/multi/counted_position.hpp"
#include "engines/multi/multi_engine.hpp"
#include "engines/multi/run_walker.hpp"

namespace taquin {

namespace {

class RunEngine final : public Engine {
public:
    RunEngine()
        : Engine({.method = "multi-plain",
                  .metric = Metric::multi,
                  .rules = run_rules,
                  .seconds_per_node = 3e-8,
                  .in_order = true}) {}

    std::unique_ptr<Walker> walker(const Position& position) const override {
        return std::make_unique<RunWalker<CountedPosition>>(CountedPosition(position), position.shape);
    }
};

}  // namespace

std::unique_ptr<Engine> make_run_engine() { return std::make_unique<RunEngine>(); }

}  // namespace taquin
