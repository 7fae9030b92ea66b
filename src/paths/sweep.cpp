#include "paths/sweep.hpp"

#include <algorithm>
#include <cmath>

#include "paths/lookahead.hpp"
#include "paths/neighbour_cost.hpp"
#include "paths/passing_cost.hpp"
#include "paths/potential_field.hpp"

namespace taquin {

namespace {

/// How a sweep rates its moves. The figures gave the shortest paths on uniform boards.
struct Style {
    /// Below this mean distance, it gains less than what follows it.
    double aim = 0;
    double tilt = 0;
    /// In units.
    double rise = 0;
    NeighbourCost::Weights neighbours;
    bool counts_passes = false;
};

bool looks_ahead(Effort effort) { return effort.metric == Metric::single && effort.width <= 2; }

/// From 0 for a square to 1 for a long strip, where the blank takes long to get everywhere.
double elongation(Shape shape) {
    constexpr double long_strip = 30;
    const double ratio = static_cast<double>(std::max(shape.rows, shape.cols)) / std::min(shape.rows, shape.cols);
    return std::min((ratio - 1) / long_strip, 1.0);
}

Style style_of(Shape shape, Finish finish, Effort effort) {
    const double side = std::min(shape.rows, shape.cols);
    // A narrow beam and a narrow board each need a harder push out of pits.
    const double rise = 0.52 + 1 / std::sqrt(effort.width) + 8 / (side * side) + 1.5 * elongation(shape);
    if (looks_ahead(effort)) return {.aim = 2.3, .tilt = 1, .rise = rise};
    if (is_strip(shape)) {
        return {.aim = 2,
                .rise = 0.35 + 9 / (side * side * side),
                .neighbours = {{0.27, 0.14}, {-0.06}},
                .counts_passes = true};
    }
    if (effort.metric == Metric::multi)
        return {.aim = finish == Finish::peel ? 1.45 : 1.1,
                .tilt = 0.88,
                .rise = rise,
                .neighbours = {{0.26, 0.15, 0.09}, {-0.055, -0.055}}};
    return {.aim = finish == Finish::peel ? 2.3 : 1.7,
            // What is left of the flow must not add up to a trap over a long way.
            .tilt = 1 - 2.5 / std::max({shape.rows, shape.cols, 20}),
            .rise = rise,
            .neighbours = {{0.134, 0.04}, {-0.04, -0.03}}};
}

/// `Rating::stage` is the blank's cell, and `Rating::guide` its height when the blank came.
struct SweepJudge {
    SweepJudge(const Walk& walk, const Style& style, double typical)
        : cost(walk.shape(), {.typical = typical, .power = 1}),
          neighbours(walk, style.neighbours, typical),
          field(walk, cost, style.tilt, static_cast<int>(unit * style.rise)) {
        if (style.counts_passes) passing.emplace(walk.shape(), 0.95, 0.3 / typical);
    }

    bool rate(const Walk& walk, Slide slide, Rating& rating) const {
        const int height = field.height(slide.from);
        const int own =
            passing && passing->is_along(slide.move) ? passing->change(walk, slide) : cost.change(walk, slide);
        rating = {rating.score + own + neighbours.change(walk, slide) + height - rating.guide, slide.from, height};
        return true;
    }

    DisplacementCost cost;
    std::optional<PassingCost> passing;
    NeighbourCost neighbours;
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

bool run_pass(Walk& walk, SweepJudge judge, int moves, Effort effort, Budget& budget) {
    if (looks_ahead(effort)) return (effort.width == 1 ? look_ahead<2> : look_ahead<3>)(walk, judge, moves, budget);
    Beam beam(walk, effort, {0, walk.blank(), judge.field.height(walk.blank())}, budget);
    for (int move = 0; move < moves; ++move) {
        if (!beam.advance(judge)) return false;
        judge.field.raise(beam.best().stage);
    }
    beam.settle();
    return true;
}

/// Goes on from the other end of the path. `other` holds the moves made there so far.
void turn_round(Walk& walk, Path& other) {
    Walk turned(inverse(walk.position()));
    turned.path = std::exchange(other, std::move(walk.path));
    walk = std::move(turned);
}

}  // namespace

Path Swept::around(const Path& middle) && {
    for (const Move move : middle) extend(opening, move);
    for (const Move move : reversed(closing)) extend(opening, move);
    return std::move(opening);
}

std::optional<Swept> sweep(const Position& position, Finish finish, Effort effort, Budget& budget) {
    const Shape shape = position.shape;
    Style style = style_of(shape, finish, effort);
    // A narrow sweep stops gaining sooner.
    const double last_mean = style.aim + 2 / std::sqrt(effort.width);
    const double largest_share = 0.2 + 0.25 * elongation(shape);
    constexpr int most_setbacks = 3;
    // Seen from the goal, each tile has other neighbours, with which the passes before have not yet sorted it. But the
    // home then moves, and only a descent on a broad board copes with that.
    const bool takes_turns = finish == Finish::descent && !is_strip(shape);

    Walk walk(position);
    int remaining = walk.manhattan_distance();
    // A vector that grows would hold two copies for a moment.
    walk.path.reserve(3 * static_cast<std::size_t>(remaining));
    Path other_end;
    bool backwards = false;
    for (int setbacks = 0; setbacks < most_setbacks;) {
        const double mean = static_cast<double>(remaining) / shape.cells();
        if (mean < 1.1 * last_mean) break;
        // Each pass has its own scale and a fresh field, and takes a share of the distance that remains.
        const int slides = static_cast<int>(remaining * std::min(largest_share, 1.5 * (1 - last_mean / mean)));
        const double run = effort.metric == Metric::single ? 1 : std::clamp(mean / 2.5, 4.0, 16.0);
        const int moves = static_cast<int>(slides / run);
        if (!run_pass(walk, SweepJudge(walk, style, mean / 2), moves, effort, budget)) return {};
        if (takes_turns) {
            turn_round(walk, other_end);
            backwards = !backwards;
        }

        const int gain = remaining - walk.manhattan_distance();
        remaining -= gain;
        if (gain > moves / 10) continue;
        ++setbacks;
        style.rise *= 2;
    }
    if (backwards) turn_round(walk, other_end);
    return Swept{std::move(walk.path), walk.position(), std::move(other_end)};
}

}  // namespace taquin
