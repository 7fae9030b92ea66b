#pragma once

#include <algorithm>

#include "paths/displacement.hpp"

namespace taquin {

/// A board on which the order of the tiles says more than their displacements, since they pass each other in few lanes.
constexpr bool is_strip(Shape shape) {
    const auto [breadth, length] = std::minmax(shape.rows, shape.cols);
    return breadth <= 10 && length > 10 && length >= 2 * breadth;
}

/// A cost of the pairs of tiles that are in the wrong order along a strip. Two that stand abreast count half.
class PassingCost {
public:
    /// The units that a step is worth if all the tiles that it passes must be passed, and what each cell between their
    /// goals and its own adds to that.
    PassingCost(Shape shape, double per_pass, double per_gap)
        : is_upright_(shape.rows > shape.cols),
          breadth_(std::min(shape.rows, shape.cols)),
          per_pass_(static_cast<float>(unit * per_pass / (2 * (breadth_ - 1)))),
          per_gap_(static_cast<float>(unit * per_gap / (2 * (breadth_ - 1)))) {}

    bool is_along(Move move) const { return is_vertical(move) == is_upright_; }

    /// Only for a move along the strip.
    int change(const Walk& walk, Slide slide) const {
        const int stride = walk.offset(is_upright_ ? Move::right : Move::down);
        const int own_lane = is_upright_ ? walk.point(slide.to).col : walk.point(slide.to).row;
        const Point backward = step_of(slide.move);
        const int goal = dot(walk.point(slide.tile), backward);
        int passes = 0;
        int gaps = 0;
        for (int lane = 0; lane < breadth_; ++lane) {
            if (lane == own_lane) continue;
            for (const int cell : {slide.from, slide.to}) {
                const int gap = goal - dot(walk.point(walk.tile_on(cell + (lane - own_lane) * stride)), backward);
                passes += int{gap > 0} - int{gap < 0};
                gaps += gap;
            }
        }
        return static_cast<int>(per_pass_ * static_cast<float>(passes) + per_gap_ * static_cast<float>(gaps));
    }

private:
    bool is_upright_;
    int breadth_;
    float per_pass_;
    float per_gap_;
};

}  // namespace taquin
