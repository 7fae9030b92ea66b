#include "paths/methods.hpp"

#include <algorithm>
#include <limits>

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
constexpr int plain_attempts = 3;

/// Of a descent by the local net. A long sweep before it pays for the first steps in width, which gain the most.
Effort effort_of_net(Shape shape, int manhattan, Effort effort) {
    const double mean = static_cast<double>(manhattan) / shape.cells();
    const double paid = std::min(effort.width * mean / 14, 128.0);
    return {static_cast<int>(std::max(paid, 0.75 * effort.width)), effort.metric};
}

/// Descends, and has `fill` solve the gaps that are left. What they cost is much a matter of luck, so it tries again
/// from ever later points of the best descent.
std::optional<Path> descend_and_mend(const Position& position, int attempts, Effort effort, Budget& budget,
                                     const Fill& fill) {
    Path best_descent;
    Path best;
    int least = std::numeric_limits<int>::max();
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Path descent = best_descent;
        descent.resize(descent.size() * std::max(attempt - 1, 0) / attempts);
        Position start = position;
        for (const Move move : descent) start.apply(move);
        const std::optional<Path> rest = descend(start, attempt, effort, budget);
        if (!rest) return {};
        for (const Move move : *rest) extend(descent, move);
        std::optional<Path> mended = mend(position, descent, fill);
        if (!mended) return {};
        // Shortening will take away about half of the patches.
        const int cost = length(descent, effort.metric) + length(*mended, effort.metric);
        if (cost >= least) continue;
        least = cost;
        best = std::move(*mended);
        best_descent = std::move(descent);
        if (best == best_descent) break;
    }
    return best;
}

bool is_core(Shape shape, Effort effort) { return shape.cells() <= most_core_cells || suits_net(shape, effort); }

std::optional<Path> solve_core(const Position& core, Effort effort, Budget& budget) {
    if (suits_net(core.shape, effort)) {
        std::optional<Path> path =
            learned_beam(core, {.width = learned_width(effort.width), .metric = effort.metric}, budget);
        if (path || budget.exhausted()) return path;
    }
    effort.width = std::max(effort.width, 16);
    return descend_and_mend(core, plain_attempts, effort, budget, construct_path);
}

/// Peels lines until a region is left that is the core, or free and so needs no solving.
template <class IsCore, class IsFree>
std::optional<Path> peel_and_solve(const Position& position, IsCore is_last, IsFree is_free, Effort effort,
                                   Budget& budget) {
    Walk walk(position);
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
    std::optional<Swept> swept = sweep(position, Finish::peel, effort, budget);
    if (!swept) return {};
    const std::optional<Path> rest = peel_and_solve(
        swept->rest, [&](Region core) { return is_core(core.shape, effort); }, [](Region) { return false; }, effort,
        budget);
    if (!rest) return {};
    return std::move(*swept).around(*rest);
}

/// Shortens a path in a fraction of the time that it took to find.
std::optional<Path> polished(const Position& position, std::optional<Path> path, Effort effort, Budget& budget) {
    if (!path || effort.width < narrowest_polished) return path;
    effort.width /= 2;
    return shorten(position, *path, window_side, effort, budget) ? std::move(path) : std::nullopt;
}

/// Takes about as long as a descent did.
bool shorten_by_net(const Position& position, Path& path, Effort effort, Budget& budget) {
    if (effort.width < narrowest_by_net)
        return shorten(position, path, window_side, {narrowest_by_net, effort.metric}, budget);
    return shorten(position, path, window_side, effort, budget) &&
           shorten(position, path, learned::max_side, effort, budget);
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
    if (by_net)
        effort.width = std::max({effort.width, effort_of_net(shape, manhattan, effort).width, narrowest_by_net});
    const std::uint64_t copies = effort.width < narrowest_polished && !by_net ? 1 : 2;
    const std::uint64_t path = copies * 2 * manhattan;
    const Shape largest_core{std::min(shape.rows, learned::max_side), std::min(shape.cols, learned::max_side)};
    const std::uint64_t core = learned_beam_bytes(largest_core, effort.metric, learned_width(effort.width));
    return path + bytes_per_cell * shape.cells() + std::max(descent_bytes(shape, effort), core);
}

std::optional<Path> solve_by_lines(const Position& position, Effort effort, Budget& budget) {
    std::optional<Path> path = sweep_and_peel(position, effort, budget);
    // A search by runs gains far more from a wider beam, in the same time.
    return effort.metric == Metric::multi ? std::move(path) : polished(position, std::move(path), effort, budget);
}

std::optional<Path> fill_by_lines(const Position& position, const std::vector<bool>& wanted, Effort effort,
                                  Budget& budget) {
    const auto is_free = [&](Region core) {
        for (int row = core.corner.row; row < core.corner.row + core.shape.rows; ++row) {
            const auto first = wanted.begin() + row * position.shape.cols + core.corner.col;
            if (std::find(first, first + core.shape.cols, true) != first + core.shape.cols) return false;
        }
        return true;
    };
    return peel_and_solve(
        position, [](Region core) { return core.shape.cells() <= most_core_cells; }, is_free, effort, budget);
}

bool descends_by_net(Shape shape, int manhattan, Effort effort) {
    const Effort of_net = effort_of_net(shape, manhattan, effort);
    // Where the tiles are far enough for a sweep, a narrow one is no better than a peel.
    return LocalScore::pays(shape, of_net) && (of_net.width >= 64 || is_half_scrambled(shape, manhattan));
}

std::optional<Path> solve_by_descent(const Position& position, Effort effort, Budget& budget) {
    const auto finish = [&](const Position& rest, int attempts, Effort each) {
        return descend_and_mend(rest, attempts, each, budget,
                                [&](const Position& gap) { return sweep_and_peel(gap, each, budget); });
    };
    const int manhattan = manhattan_distance(position);
    if (!descends_by_net(position.shape, manhattan, effort))
        return polished(position, finish(position, plain_attempts, effort), effort, budget);

    std::optional<Swept> swept = sweep(position, Finish::descent, effort, budget);
    if (!swept) return {};
    effort = effort_of_net(position.shape, manhattan, effort);
    // Many narrow descents do better than a wide one. A later attempt is half as long as the first, on average.
    const int attempts = std::clamp(effort.width / 64, 1, 16);
    std::optional<Path> rest = finish(swept->rest, attempts, {2 * effort.width / (attempts + 1), effort.metric});
    // The patches leave much to gain.
    if (!rest || !shorten_by_net(swept->rest, *rest, effort, budget)) return {};
    return std::move(*swept).around(*rest);
}

std::optional<Path> solve_in_single_tiles(const Position& position, int width, Budget& budget) {
    if (const Effort narrow{std::max(width / 4, 1)}; suits_net(position.shape, narrow))
        return solve_core(position, narrow, budget);
    std::optional<Path> path = solve_by_descent(position, {width}, budget);
    const bool by_net = descends_by_net(position.shape, manhattan_distance(position), {width});
    if (path && by_net && !shorten_by_net(position, *path, {width / 2, Metric::multi}, budget)) return {};
    return path;
}

}  // namespace taquin
