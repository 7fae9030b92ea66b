#include "engines/multi/multi_engine.hpp"

#include <algorithm>
#include <cassert>

#include "engines/multi/walk_search.hpp"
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
/// position that end along a row, and take the upper half of the trails.
class MultiWalker final : public Walker {
public:
    MultiWalker(const Guide& by_rows, const Guide& by_columns, const Position& position)
        : endings_{WalkSearch(by_rows, position, {0, trail_end / 2}),
                   WalkSearch(by_columns, transposition(position), {trail_end / 2, trail_end})} {}

    int lower_bound() const override {
        return endings_[0].position().solved() ? 0 : std::min(endings_[0].least_turns(), endings_[1].least_turns()) + 1;
    }

    Iteration search(int bound, Packet packet, Budget& budget) override {
        if (endings_[0].position().solved()) return {Iteration::Result::found};
        const int turns = std::min(bound, highest_bound) - 1;
        Iteration iteration{Iteration::Result::none};
        for (WalkSearch& ending : endings_) {
            Iteration part = ending.search(turns, packet, budget);
            if (part.result == Iteration::Result::found) {
                part.path = steps(ending.position(), axis_with(turns), ending.walk());
                if (&ending == &endings_[1]) part.path = transposition(std::move(part.path));
            }
            iteration.reached = part.reached;
            iteration.merge(std::move(part));
            if (iteration.result != Iteration::Result::none) break;
        }
        return iteration;
    }

private:
    static constexpr Symmetry transposition{.transpose = true};

    std::array<WalkSearch, 2> endings_;
};

class MultiEngine final : public Engine {
public:
    MultiEngine(Shape shape, int home, std::span<const MultiTableSpec> specs,
                std::span<const std::shared_ptr<const Pages>> tables)
        : Engine({.method = "multi-tables",
                  .metric = Metric::multi,
                  // Automata of different sizes need not keep the same walks.
                  .rules = (Rules{1} << 32) + walks_to_learn(specs) * 256,
                  .seconds_per_node = 2.5e-8,
                  .in_order = true}),
          by_rows_(make_guide(shape, home, false, specs, tables)),
          by_columns_(is_own_transpose(shape, home) ? by_rows_ : make_guide(shape, home, true, specs, tables)) {}

    std::unique_ptr<Walker> walker(const Position& position) const override {
        return std::make_unique<MultiWalker>(*by_rows_, *by_columns_, position);
    }

private:
    std::shared_ptr<const Guide> by_rows_;
    std::shared_ptr<const Guide> by_columns_;
};

}  // namespace
}  // namespace multi

std::unique_ptr<Engine> make_multi_engine(Shape shape, int home, std::span<const MultiTableSpec> specs,
                                          std::vector<std::shared_ptr<const Pages>> tables) {
    assert(specs.size() == tables.size());
    const std::vector<std::shared_ptr<const Pages>> owned = std::move(tables);
    return std::make_unique<multi::MultiEngine>(shape, home, specs, owned);
}

}  // namespace taquin
