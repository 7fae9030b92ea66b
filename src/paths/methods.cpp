#include "paths/methods.hpp"

#include <algorithm>

#include "paths/construction.hpp"
#include "paths/descent.hpp"
#include "paths/learned/learned_search.hpp"
#include "paths/mending.hpp"
#include "paths/peel.hpp"
#include "paths/shortening.hpp"
#include "paths/sweep.hpp"

namespace taquin {

namespace {

constexpr int narrowest_polished = 128;

/// Descends, and has `fill` solve the gap that is left, if any.
template <class Fill>
std::optional<Path> descend_and_mend(const Position& position, Effort effort, Budget& budget, Fill fill) {
    constexpr int tries = 3;
    std::optional<Path> path = descend(position, tries, effort, budget);
    if (!path || solves(position, *path)) return path;
    const Gap gap = find_gap(position, *path);
    const std::optional<Path> patch = fill(crop(gap.position, disturbed_region(gap.position, 0)));
    if (!patch) return {};
    path->insert(path->begin() + static_cast<std::ptrdiff_t>(gap.step), patch->begin(), patch->end());
    Path mended;
    for (const Move move : *path) extend(mended, move);
    return mended;
}

bool is_core(Shape shape) { return shape.cells() <= most_core_cells || has_net(shape); }

std::optional<Path> solve_core(const Position& core, Effort effort, Budget& budget) {
    if (has_net(core.shape)) {
        std::optional<Path> path =
            learned_beam(core, {.width = learned_width(effort.width), .metric = effort.metric}, budget);
        if (path || budget.exhausted()) return path;
    }
    effort.width = std::max(effort.width, 16);
    return descend_and_mend(core, effort, budget, construct_path);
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

}  // namespace

int learned_width(int plain_width) { return std::max(8, plain_width / 4); }

std::uint64_t method_bytes(Shape shape, int manhattan, Effort effort) {
    constexpr std::uint64_t bytes_per_cell = 200;
    const std::uint64_t copies = effort.width < narrowest_polished ? 1 : 2;
    const std::uint64_t path = copies * 2 * manhattan;
    const std::uint64_t core =
        learned_beam_bytes({std::min(shape.rows, 10), std::min(shape.cols, 10)}, learned_width(effort.width));
    return path + bytes_per_cell * shape.cells() + std::max(Beam::bytes(effort), core);
}

std::optional<Path> solve_by_lines(const Position& position, Effort effort, Budget& budget) {
    if (is_core(position.shape)) return solve_core(position, effort, budget);
    // A search by whole runs takes several times as long, and the first round must be quick.
    if (effort.width == 1) effort.metric = Metric::single;
    Walk walk(position);
    // A vector that grows would hold two copies for a moment.
    walk.path.reserve(3 * static_cast<std::size_t>(walk.manhattan_distance()));
    if (!sweep(walk, effort, budget)) return {};
    return peel_and_solve(
        walk, [](Region core) { return is_core(core.shape); }, [](Region) { return false; }, effort, budget);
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

bool polish(const Position& position, Path& path, Effort effort, Budget& budget) {
    if (effort.width < narrowest_polished) return true;
    effort.width /= 8;
    for (const int window : {40, 70}) {
        if (length(path) > window && !shorten(position, path, window, effort, budget)) return false;
    }
    return true;
}

std::optional<Path> solve_by_descent(const Position& position, Effort effort, Budget& budget) {
    return descend_and_mend(position, effort, budget,
                            [&](const Position& gap) { return solve_by_lines(gap, effort, budget); });
}

}  // namespace taquin
