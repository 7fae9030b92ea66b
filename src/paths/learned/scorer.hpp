#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "nets/evaluator.hpp"
#include "paths/learned/spot.hpp"

namespace taquin::learned {

/// One layout, or in the multi-tile metric one for each axis of the next run.
inline std::vector<Layout> layouts_for(Shape shape, int home, Kind kind) {
    if (kind.metric == Metric::single) return {{shape, home, kind.sight}};
    return {{shape, home, kind.sight, NextRun::vertical}, {shape, home, kind.sight, NextRun::horizontal}};
}

/// Which of them scores a board. In the single-tile metric, the next moves are never just those along a row.
inline std::size_t layout_of(const Spot& spot) { return spot.next_moves == horizontal_moves ? 1 : 0; }

/// The most steps in one move.
inline int longest_run(Shape shape, Metric metric) {
    return metric == Metric::single ? 1 : std::max(shape.rows, shape.cols) - 1;
}

/// Walks the tree below a board for one thread, in either metric. Each layout's evaluator catches up with the walk
/// only when it is asked for a score.
class Scorer {
public:
    /// It goes at most `depths` moves from a loaded board. The net and the layouts must outlive it.
    Scorer(const Net& net, const std::vector<Layout>& layouts, int depths) : layout_(&layouts[0]) {
        const int most_steps = depths * longest_run(layout_->shape(), net.kind.metric);
        for (const Layout& layout : layouts) followers_.push_back({{net, layout, most_steps}});
    }

    /// The tiles must stay as they are until the next.
    void load(const std::uint8_t* tiles) {
        for (Follower& follower : followers_) follower.to_load = tiles;
    }

    /// Of the board where the walk stands.
    int score(const Spot& spot) {
        auto& [evaluator, to_load] = followers_[layout_of(spot)];
        if (to_load != nullptr) evaluator.load(std::exchange(to_load, nullptr));
        while (evaluator.moves() < steps_.size()) evaluator.push(steps_[evaluator.moves()]);
        return evaluator.score();
    }

    /// Takes the walk and the tiles to each child in turn, calls `visit(child, move, steps)`, and takes them back.
    template <class Visit>
    void for_each_child(const Spot& spot, Tiles& tiles, Metric metric, Visit visit) {
        for (unsigned left = spot.next_moves; left != 0; left &= left - 1) {
            const auto move = static_cast<Move>(std::countr_zero(left));
            Spot child = spot;
            child.next_moves = moves_after(move, metric);
            int steps = 0;
            while ((steps == 0 || metric == Metric::multi) && layout_->neighbour(child.blank, move) != no_cell) {
                child.step(*layout_, tiles.data(), move);
                steps_.push_back(move);
                visit(child, move, ++steps);
            }
            for (; steps > 0; --steps) {
                child.step(*layout_, tiles.data(), opposite(move));
                step_back();
            }
        }
    }

private:
    struct Follower {
        Evaluator evaluator;
        const std::uint8_t* to_load = nullptr;
    };

    void step_back() {
        steps_.pop_back();
        for (Follower& follower : followers_) {
            if (follower.evaluator.moves() > steps_.size()) follower.evaluator.pop();
        }
    }

    const Layout* layout_;
    std::vector<Follower> followers_;
    /// From the loaded board.
    std::vector<Move> steps_;
};

}  // namespace taquin::learned
