#include "engines/label_engine.hpp"

#include "bounds/labels/label_bound.hpp"
#include "engines/multi/run_walker.hpp"
#include "engines/plain/plain_engine.hpp"

namespace taquin {

namespace {

using labels::Abstraction;
using labels::LabelBound;

Engine::Traits label_traits(const Position& pattern, Metric metric, std::span<const Abstraction> abstractions) {
    // The order of a plain search follows its tables.
    std::string bound = "labels";
    for (const Abstraction& abstraction : abstractions) bound += abstraction.describe(pattern);
    Engine::Traits traits = plain_traits(bound, 4e-8);
    traits.method = abstractions.empty() ? "labels" : "label-tables";
    traits.metric = metric;
    if (metric == Metric::multi) traits.rules = run_rules;
    return traits;
}

class LabelEngine final : public Engine {
public:
    LabelEngine(const Position& pattern, Metric metric, std::span<const Abstraction> abstractions,
                std::vector<std::shared_ptr<const Pages>> tables)
        : Engine(label_traits(pattern, metric, abstractions)),
          bound_(pattern, metric, abstractions, std::move(tables)) {}

    std::unique_ptr<Walker> walker(const Position& position) const override {
        LabelBound::Board board(bound_, position);
        if (traits().metric == Metric::single)
            return std::make_unique<PlainWalker<LabelBound::Board>>(std::move(board));
        return std::make_unique<RunWalker<LabelBound::Board>>(std::move(board), position.shape);
    }

private:
    LabelBound bound_;
};

}  // namespace

std::shared_ptr<const Engine> make_label_engine(const Position& pattern, Metric metric,
                                                std::span<const Abstraction> abstractions,
                                                std::vector<std::shared_ptr<const Pages>> tables) {
    return std::make_shared<LabelEngine>(pattern, metric, abstractions, std::move(tables));
}

}  // namespace taquin
