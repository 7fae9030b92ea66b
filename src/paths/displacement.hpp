#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "paths/beam.hpp"

namespace taquin {

/// The score of one step of one tile, in the usual case.
inline constexpr int unit = 64;
/// A gain that puts a board ahead of all others.
inline constexpr int decisive = 1 << 24;

/// A convex cost of how far each tile is from its goal, along each axis. A far tile's step is worth more than a near
/// one's, so all tiles arrive at about the same time, and few stand in the way before that.
class DisplacementCost {
public:
    /// A step at distance d is worth (d / typical)^power units, and no more than one at distance `farthest`.
    struct Curve {
        double typical = 1;
        double power = 1;
        double farthest = max_cells;
    };

    DisplacementCost(Shape shape, Curve curve)
        : longest_(std::max(shape.rows, shape.cols)), changes_(2 * longest_ + 1) {
        for (int gap = 0; gap < longest_; ++gap) {
            const double worth = std::pow(std::min(gap + 0.5, curve.farthest) / curve.typical, curve.power);
            const int change = static_cast<int>(std::lround(unit * worth));
            changes_[longest_ + gap] = change;
            changes_[longest_ - gap - 1] = -change;
        }
    }

    int change(const Walk& walk, Slide slide) const {
        return changes_[longest_ + dot(walk.point(slide.tile) - walk.point(slide.from), step_of(slide.move))];
    }

private:
    int longest_;
    /// By how far the goal lies behind the moving tile.
    std::vector<int> changes_;
};

}  // namespace taquin
