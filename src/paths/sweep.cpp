#include "paths/sweep.hpp"

#include <algorithm>
#include <cmath>

#include "paths/lookahead.hpp"
#include "paths/potential_field.hpp"

namespace taquin {

namespace {

/// `Rating::stage` is the blank's cell, and `Rating::guide` its height when the blank came.
struct SweepJudge {
    bool rate(const Walk& walk, Slide slide, Rating& rating) const {
        const int height = field.height(slide.from);
        rating = {rating.score + cost.change(walk, slide) + height - rating.guide, slide.from, height};
        return true;
    }

    DisplacementCost cost;
    PotentialField field;
};

template <int Depth>
bool look_ahead(Walk& walk, SweepJudge& judge, int slides, Budget& budget) {
    constexpr std::uint64_t slides_between_polls = 8192;
    Lookahead<Depth> lookahead(walk, judge.cost, judge.field);
    while (slides > 0) {
        const int batch = std::min(slides, static_cast<int>(budget.slice(slides_between_polls)));
        for (int left = batch; left > 0; --left) lookahead.step();
        slides -= batch;
        if (!budget.spend(std::uint64_t{Depth} * batch)) return false;
    }
    return true;
}

bool run_pass(Walk& walk, SweepJudge& judge, int moves, Effort effort, Budget& budget) {
    if (effort.metric == Metric::single && effort.width == 1) return look_ahead<2>(walk, judge, moves, budget);
    if (effort.metric == Metric::single && effort.width == 2) return look_ahead<3>(walk, judge, moves, budget);
    Beam beam(walk, effort, {0, walk.blank(), judge.field.height(walk.blank())}, budget);
    for (int move = 0; move < moves; ++move) {
        if (!beam.advance(judge)) return false;
        judge.field.raise(beam.best().stage);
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

bool sweep(Walk& walk, double aim, Effort effort, Budget& budget) {
    // A narrow sweep stops gaining sooner.
    const double last_mean = aim + 2 / std::sqrt(effort.width);
    const double largest_share = 0.2 + 0.25 * elongation(walk.shape());
    constexpr int most_setbacks = 3;

    const Shape shape = walk.shape();
    int rise = first_rise(shape, effort.width);
    int remaining = walk.manhattan_distance();
    for (int setbacks = 0; setbacks < most_setbacks;) {
        const double mean = static_cast<double>(remaining) / shape.cells();
        if (mean < 1.1 * last_mean) break;
        // Each pass has its own scale and a fresh field, and takes a share of the distance that remains.
        const DisplacementCost cost(shape, {.typical = mean / 2, .power = 1});
        SweepJudge judge{cost, PotentialField(walk, cost, rise)};
        const int slides = static_cast<int>(remaining * std::min(largest_share, 1.5 * (1 - last_mean / mean)));
        const double run = effort.metric == Metric::single ? 1 : std::clamp(mean / 2.5, 4.0, 16.0);
        const int moves = static_cast<int>(slides / run);
        if (!run_pass(walk, judge, moves, effort, budget)) return false;

        const int gain = remaining - walk.manhattan_distance();
        remaining -= gain;
        if (gain > moves / 10) continue;
        ++setbacks;
        rise *= 2;
    }
    return true;
}

}  // namespace taquin
