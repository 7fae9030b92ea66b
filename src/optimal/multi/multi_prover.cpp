#include "optimal/multi/multi_prover.hpp"

#include <algorithm>
#include <cassert>

#include "optimal/multi/walk_search.hpp"
#include "puzzle/symmetry.hpp"

namespace taquin {

namespace multi {
namespace {

/// No board of up to 16 cells needs as many moves, so a higher bound finds nothing more.
constexpr int highest_bound = 120;

/// A larger automaton takes longer to learn, which pays with the long searches that large tables are built for.
std::size_t walks_to_learn(std::span<const MultiTableSpec> specs) {
    return static_cast<std::size_t>(std::clamp<std::uint64_t>(specs.front().bytes / 128, 2'000, 250'000));
}

std::shared_ptr<const Guide> make_guide(Shape shape, int home, bool transposed, std::span<const MultiTableSpec> specs,
                                        std::span<const std::shared_ptr<const Pages>> tables) {
    const Symmetry symmetry{.transpose = transposed};
    const FamilyGraph graph(symmetry(shape));
    const int goal_row = symmetry(shape, home) / graph.shape().cols;
    std::vector<TableView> views;
    for (std::size_t i = 0; i < specs.size(); ++i) {
        if (specs[i].transposed() != transposed) continue;
        const auto colouring = std::make_shared<const Colouring>(graph.shape(), specs[i].letters());
        for (const bool mirrored : {false, true}) views.emplace_back(graph, goal_row, colouring, tables[i], mirrored);
    }
    assert(!views.empty() && views.size() <= max_views);
    return std::make_shared<Guide>(
        Guide{graph, TurnAutomaton(graph, walks_to_learn(specs)), goal_row, std::move(views)});
}

/// The steps of a walk that starts on `axis`, and of the last move, along the goal's row.
Path steps(const Position& position, Axis axis, std::vector<int> walk) {
    const int cols = position.shape.cols;
    walk.push_back(position.home() % cols);
    int row = position.blank / cols;
    int col = position.blank % cols;
    Path path;
    for (const int to : walk) {
        if (axis == row_axis) {
            path.insert(path.end(), std::abs(to - col), to < col ? Move::left : Move::right);
            col = to;
        } else {
            path.insert(path.end(), std::abs(to - row), to < row ? Move::up : Move::down);
            row = to;
        }
        axis = other(axis);
    }
    return path;
}

/// Moves alternate between the axes, so the bound and the last move's axis fix that of the first. A shorter path
/// counts as one that ends in moves of no length. Paths that end along a column are those of the transposed
/// position that end along a row.
class MultiProver final : public Prover {
public:
    MultiProver(Shape shape, int home, std::span<const MultiTableSpec> specs,
                std::span<const std::shared_ptr<const Pages>> tables) {
        const auto by_rows = make_guide(shape, home, false, specs, tables);
        endings_[0] = {{}, by_rows};
        endings_[1] = {{.transpose = true},
                       is_own_transpose(shape, home) ? by_rows : make_guide(shape, home, true, specs, tables)};
    }

    int lower_bound(const Position& position) const override {
        if (position.solved()) return 0;
        int fewest = highest_bound;
        for (const auto& [symmetry, guide] : endings_) {
            for (const Axis axis : {row_axis, column_axis}) {
                const Family family = guide->graph.family(symmetry(position), axis);
                int turns = 0;
                for (const TableView& view : guide->views) turns = std::max(turns, view.distance(guide->graph, family));
                fewest = std::min(fewest, turns);
            }
        }
        return fewest + 1;
    }

    Iteration search(const Position& position, int bound, Budget& budget, int threads) const override {
        if (bound >= 0 && position.solved()) return {Iteration::Result::found};
        Iteration iteration{Iteration::Result::none};
        if (bound <= 0) return iteration;
        const int turns = std::min(bound, highest_bound) - 1;
        for (const auto& [symmetry, guide] : endings_) {
            if (budget.exhausted()) return {Iteration::Result::stopped, {}, iteration.expanded};
            const Position seen = symmetry(position);
            const WalkOutcome outcome = search_walk(*guide, seen, turns, budget, threads);
            iteration.expanded += outcome.expanded;
            if (outcome.walk) {
                const Path path = steps(seen, axis_with(turns), *outcome.walk);
                return {Iteration::Result::found, symmetry.inverse()(path), iteration.expanded};
            }
            if (outcome.stopped) return {Iteration::Result::stopped, {}, iteration.expanded};
        }
        return iteration;
    }

private:
    struct Ending {
        Symmetry symmetry;
        std::shared_ptr<const Guide> guide;
    };

    std::array<Ending, 2> endings_;
};

}  // namespace
}  // namespace multi

std::unique_ptr<Prover> make_multi_prover(Shape shape, int home, std::span<const MultiTableSpec> specs,
                                          std::vector<std::shared_ptr<const Pages>> tables) {
    assert(specs.size() == tables.size());
    const std::vector<std::shared_ptr<const Pages>> owned = std::move(tables);
    return std::make_unique<multi::MultiProver>(shape, home, specs, owned);
}

}  // namespace taquin
