#include "paths/methods.hpp"

#include <algorithm>

#include "nets/architecture.hpp"
#include "paths/construction.hpp"
#include "paths/descent.hpp"
#include "paths/learned/learned_search.hpp"
#include "paths/learned/local_score.hpp"
#include "paths/mending.hpp"
#include "paths/peel.hpp"
#include "paths/shortening.hpp"
#include "paths/sweep.hpp"

namespace taquin {

namespace {

constexpr int narrowest_polished = 128;
constexpr int window_side = 8;
constexpr int plain_tries = 3;
// Below these mean distances, a sweep gains less than what follows it.
constexpr double aim_before_peeling = 2.3;
constexpr double aim_before_descent = 1.7;

/// Of a descent by the local net. It may take about as long as the sweep before it, which grows with the distance.
Effort effort_of_net(Shape shape, int manhattan, Effort effort) {
    const double mean = static_cast<double>(manhattan) / shape.cells();
    return {static_cast<int>(effort.width * std::max(0.5, mean / 14)), effort.metric};
}

/// Descends, and has `fill` solve the gaps that are left.
std::optional<Path> descend_and_mend(const Position& position, int tries, Effort effort, Budget& budget,
                                     const Fill& fill) {
    const std::optional<Path> path = descend(position, tries, effort, budget);
    return path ? mend(position, *path, fill) : std::nullopt;
}

bool is_core(Shape shape, Effort effort) { return shape.cells() <= most_core_cells || suits_net(shape, effort); }

std::optional<Path> solve_core(const Position& core, Effort effort, Budget& budget) {
    if (suits_net(core.shape, effort)) {
        std::optional<Path> path =
            learned_beam(core, {.width = learned_width(effort.width), .metric = effort.metric}, budget);
        if (path || budget.exhausted()) return path;
    }
    effort.width = std::max(effort.width, 16);
    return descend_and_mend(core, plain_tries, effort, budget, construct_path);
}

/// Peels lines until a region is left that is the core, or free and so needs no solving.
template <class IsCore, class IsFree>
std::optional<Path> peel_and_solve(Walk& walk, IsCore is_last, IsFree is_free, Effort effort, Budget& budget) {
    Region core{{}, walk.shape()};
    std::vector<Line> lines;
    while (!is_last(core) && !is_free(core)) {
        const Point near = lines.empty() ? walk.point(walk.blank()) : lines.back().end();
        lines.push_back(peel_line(core, walk.point(walk.home()), near));
    }
    if (!lines.empty() && !peel(walk, lines, effort, budget)) return {};
    if (is_free(core)) return std::move(walk.path);

    const std::optional<Path> rest = solve_core(crop(walk.position(), core), effort, budget);
    if (!rest) return {};
    for (const Move move : *rest) walk.play(move);
    return std::move(walk.path);
}

std::optional<Path> sweep_and_peel(const Position& position, Effort effort, Budget& budget) {
    if (is_core(position.shape, effort)) return solve_core(position, effort, budget);
    // A search by whole runs takes several times as long, and the first round must be quick.
    if (effort.width == 1) effort.metric = Metric::single;
    Walk walk(position);
    // A vector that grows would hold two copies for a moment.
    walk.path.reserve(3 * static_cast<std::size_t>(walk.manhattan_distance()));
    if (!sweep(walk, aim_before_peeling, effort, budget)) return {};
    return peel_and_solve(
        walk, [&](Region core) { return is_core(core.shape, effort); }, [](Region) { return false; }, effort, budget);
}

std::optional<Path> shortened(const Position& position, std::optional<Path> path, Effort effort, Budget& budget) {
    return path && shorten(position, *path, window_side, effort, budget) ? std::move(path) : std::nullopt;
}

/// Shortens a path in a fraction of the time that it took to find.
std::optional<Path> polished(const Position& position, std::optional<Path> path, Effort effort, Budget& budget) {
    if (effort.width < narrowest_polished) return path;
    return shortened(position, std::move(path), {effort.width / 2, effort.metric}, budget);
}

}  // namespace

bool suits_net(Shape shape, Effort effort) {
    // On the largest boards, a beam loses its way if it is narrow.
    const bool is_sure = std::max(shape.rows, shape.cols) <= 8 || effort.width >= 128;
    return is_sure && has_net(shape, effort.metric);
}

std::uint64_t method_bytes(Shape shape, int manhattan, Effort effort) {
    constexpr std::uint64_t bytes_per_cell = 200;
    const bool by_net = descends_by_net(shape, manhattan, effort);
    if (by_net) effort.width = std::max(effort.width, effort_of_net(shape, manhattan, effort).width);
    const std::uint64_t copies = effort.width < narrowest_polished && !by_net ? 1 : 2;
    const std::uint64_t path = copies * 2 * manhattan;
    const Shape largest_core{std::min(shape.rows, learned::max_side), std::min(shape.cols, learned::max_side)};
    const std::uint64_t core = learned_beam_bytes(largest_core, effort.metric, learned_width(effort.width));
    return path + bytes_per_cell * shape.cells() + std::max(descent_bytes(shape, effort), core);
}

std::optional<Path> solve_by_lines(const Position& position, Effort effort, Budget& budget) {
    return polished(position, sweep_and_peel(position, effort, budget), effort, budget);
}

std::optional<Path> fill_by_lines(const Position& position, const std::vector<bool>& wanted, Effort effort,
                                  Budget& budget) {
    Walk walk(position);
    const auto is_free = [&](Region core) {
        for (int row = core.corner.row; row < core.corner.row + core.shape.rows; ++row) {
            const auto first = wanted.begin() + row * position.shape.cols + core.corner.col;
            if (std::find(first, first + core.shape.cols, true) != first + core.shape.cols) return false;
        }
        return true;
    };
    return peel_and_solve(
        walk, [](Region core) { return core.shape.cells() <= most_core_cells; }, is_free, effort, budget);
}

bool descends_by_net(Shape shape, int manhattan, Effort effort) {
    return LocalScore::pays(shape, effort_of_net(shape, manhattan, effort));
}

std::optional<Path> solve_by_descent(const Position& position, Effort effort, Budget& budget) {
    Walk walk(position);
    const int manhattan = walk.manhattan_distance();
    const bool by_net = descends_by_net(position.shape, manhattan, effort);
    if (by_net) {
        if (!sweep(walk, aim_before_descent, effort, budget)) return {};
        effort = effort_of_net(position.shape, manhattan, effort);
    }
    const Position swept = walk.position();
    std::optional<Path> rest =
        descend_and_mend(swept, by_net ? 1 : plain_tries, effort, budget,
                         [&](const Position& gap) { return sweep_and_peel(gap, effort, budget); });
    // The patches leave much to gain.
    rest = (by_net ? shortened : polished)(swept, std::move(rest), effort, budget);
    if (!rest) return {};
    for (const Move move : *rest) extend(walk.path, move);
    return std::move(walk.path);
}

std::optional<Path> solve_in_single_tiles(const Position& position, int width, Budget& budget) {
    const Effort narrow{std::max(width / 4, 1)};
    const Effort in_runs{width, Metric::multi};
    std::optional<Path> path = suits_net(position.shape, narrow) ? solve_core(position, narrow, budget)
                                                                 : solve_by_descent(position, {width}, budget);
    // Where the multi-tile net sees the whole board, its windows would only repeat its own search.
    return suits_net(position.shape, in_runs) ? path : polished(position, std::move(path), in_runs, budget);
}

}  // namespace taquin
