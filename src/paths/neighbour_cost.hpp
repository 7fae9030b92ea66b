#pragma once

#include <array>
#include <cstdlib>
#include <vector>

#include "paths/beam.hpp"

namespace taquin {

/// A cost of how far apart the goals of nearby tiles lie. It prepares the blank's next visit, which no beam sees: a
/// file of tiles that all want the same way is a road for it, and best lies beside a file that wants the other way.
class NeighbourCost {
public:
    /// For two tiles of one row or column, by how far apart they are, from 1 on. `along` weighs the gap between their
    /// goals in the line's direction, and `across` that in the other. A weight is in units for a typical gap.
    struct Weights {
        std::array<double, 3> along{};
        std::array<double, 3> across{};
    };

    NeighbourCost(const Walk& walk, const Weights& weights, double typical_gap);

    int change(const Walk& walk, Slide slide) const {
        const Shape shape = walk.shape();
        const Point start = walk.point(slide.from);
        const Point goal = walk.point(slide.tile);
        const auto is_within = [](int at, int size) { return static_cast<unsigned>(at) < static_cast<unsigned>(size); };
        int sum = 0;
        for (const Term& term : terms_[static_cast<int>(slide.move)]) {
            const Point at = start + term.way;
            if (!is_within(at.row, shape.rows) || !is_within(at.col, shape.cols)) continue;
            const Point gap = walk.point(walk.tile_on(slide.from + term.offset)) - goal;
            sum += term.per_row * std::abs(gap.row) + term.per_col * std::abs(gap.col);
        }
        return sum / precision;
    }

private:
    static constexpr int precision = 256;

    /// A cell as seen from the tile before it slides, and how a slide changes the weights of the gap to its tile.
    struct Term {
        Point way;
        int offset;
        int per_row;
        int per_col;
    };

    /// By move.
    std::array<std::vector<Term>, 4> terms_;
};

}  // namespace taquin
