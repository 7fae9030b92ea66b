#include "paths/sweep.hpp"

#include <algorithm>
#include <cmath>

#include "paths/glider.hpp"
#include "paths/ground.hpp"

namespace taquin {

namespace {

/// `Rating::stage` is the blank's cell, and `Rating::guide` its height when the blank came.
struct SweepJudge {
    bool rate(const Walk& walk, Slide slide, Rating& rating) const {
        const int height = ground.height(slide.from);
        rating = {rating.score + cost.change(walk, slide) + height - rating.guide, slide.from, height};
        return true;
    }

    DisplacementCost cost;
    Ground ground;
};

template <int Depth>
bool glide(Walk& walk, SweepJudge& judge, int slides, Budget& budget) {
    constexpr std::uint64_t slides_between_polls = 8192;
    Glider<Depth> glider(walk, judge.cost, judge.ground);
    while (slides > 0) {
        const int batch = std::min(slides, static_cast<int>(budget.slice(slides_between_polls)));
        for (int left = batch; left > 0; --left) glider.step();
        slides -= batch;
        if (!budget.spend(std::uint64_t{Depth} * batch)) return false;
    }
    return true;
}

bool roam(Walk& walk, SweepJudge& judge, int moves, Effort effort, Budget& budget) {
    if (effort.metric == Metric::single && effort.width == 1) return glide<2>(walk, judge, moves, budget);
    if (effort.metric == Metric::single && effort.width == 2) return glide<3>(walk, judge, moves, budget);
    Beam beam(walk, effort, {0, walk.blank(), judge.ground.height(walk.blank())}, budget);
    for (int move = 0; move < moves; ++move) {
        if (!beam.advance(judge)) return false;
        judge.ground.tread(beam.best().stage);
    }
    beam.settle();
    return true;
}

/// From 0 for a square to 1 for a long strip, where the blank takes long to get everywhere.
double elongation(Shape shape) {
    constexpr double long_strip = 30;
    const double ratio = static_cast<double>(std::max(shape.rows, shape.cols)) / std::min(shape.rows, shape.cols);
    return std::min((ratio - 1) / long_strip, 1.0);
}

/// A narrow beam and a narrow board each need a harder push out of pits.
int first_rise(Shape shape, int width) {
    const double side = std::min(shape.rows, shape.cols);
    return static_cast<int>(unit * (0.8 + 0.7 / std::sqrt(width) + 8 / (side * side) + 1.5 * elongation(shape)));
}

}  // namespace

bool sweep(Walk& walk, Effort effort, Budget& budget) {
    // Below this mean distance, a sweep gains less than the peeling does.
    const double last_mean = 2.3 + 2 / std::sqrt(effort.width);
    const double largest_share = 0.2 + 0.25 * elongation(walk.shape());
    constexpr int most_setbacks = 3;

    const Shape shape = walk.shape();
    int rise = first_rise(shape, effort.width);
    int remaining = walk.manhattan_distance();
    for (int setbacks = 0; setbacks < most_setbacks;) {
        const double mean = static_cast<double>(remaining) / shape.cells();
        if (mean < 1.1 * last_mean) break;
        // Each pass has its own scale and fresh ground, and takes a share of the distance that remains.
        const DisplacementCost cost(shape, {.typical = mean / 2, .power = 1});
        SweepJudge judge{cost, Ground(walk, cost, rise)};
        const int slides = static_cast<int>(remaining * std::min(largest_share, 1.5 * (1 - last_mean / mean)));
        const double run = effort.metric == Metric::single ? 1 : std::clamp(mean / 2.5, 4.0, 16.0);
        const int moves = static_cast<int>(slides / run);
        if (!roam(walk, judge, moves, effort, budget)) return false;

        const int gain = remaining - walk.manhattan_distance();
        remaining -= gain;
        if (gain > moves / 10) continue;
        ++setbacks;
        rise *= 2;
    }
    return true;
}

}  // namespace taquin
