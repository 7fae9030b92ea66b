#include "paths/neighbour_cost.hpp"

#include <cmath>

#include "paths/displacement.hpp"

namespace taquin {

NeighbourCost::NeighbourCost(const Walk& walk, const Weights& weights, double typical_gap) {
    const int reach = static_cast<int>(weights.along.size());
    // Of the gap on one axis, for tiles so far apart on that axis and on the other.
    const auto weight = [&](int on_axis, int off_axis) {
        const int apart = std::abs(on_axis) + std::abs(off_axis);
        if (apart > reach || (on_axis != 0 && off_axis != 0)) return 0;
        const double units = (off_axis == 0 ? weights.along : weights.across)[apart - 1];
        return static_cast<int>(std::lround(precision * unit * units / typical_gap));
    };
    for (const Move move : all_moves) {
        for (int row = -reach - 1; row <= reach + 1; ++row) {
            for (int col = -reach - 1; col <= reach + 1; ++col) {
                const Point before{row, col};
                const Point after = before + step_of(move);
                if (after == Point{} || before == Point{}) continue;
                const Term term{before, row * walk.offset(Move::down) + col,
                                weight(after.row, after.col) - weight(before.row, before.col),
                                weight(after.col, after.row) - weight(before.col, before.row)};
                if (term.per_row != 0 || term.per_col != 0) terms_[static_cast<int>(move)].push_back(term);
            }
        }
    }
}

}  // namespace taquin
