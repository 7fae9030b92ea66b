#include "paths/anytime_search.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <mutex>
#include <utility>

#include "paths/construction.hpp"
#include "paths/learned/learned_search.hpp"
#include "paths/matching.hpp"
#include "paths/methods.hpp"
#include "platform/threads.hpp"
#include "puzzle/parity.hpp"
#include "puzzle/pattern.hpp"
#include "puzzle/symmetry.hpp"

namespace taquin {

namespace {

// Eight symmetries, forwards and backwards.
constexpr int variants = 16;
constexpr int no_length = std::numeric_limits<int>::max();
/// The most moves that a constructed path takes for each step of a tile.
constexpr std::uint64_t constructed_per_step = 5;

struct LastRound {
    /// With time for fewer rounds like the one before, a wide one does more than doubling would.
    int rounds;
    /// Of the width that would just fit.
    double share;
};

/// A learned beam narrows to end in time. The other methods cannot, and lose all if they are late.
constexpr LastRound last_round(bool is_for_net) { return is_for_net ? LastRound{30, 1.5} : LastRound{7, 0.8}; }

Position needing_work(const Position& position) {
    if (position.is_pattern()) {
        Position numbering = numbered(position, match_nearest);
        // Methods that read the pattern need the whole board.
        return has_many_free_cells(position) || has_net(position.shape, Metric::single) ? numbering
                                                                                        : needing_work(numbering);
    }
    // A shortest path seldom strays farther from the misplaced tiles.
    constexpr int margin = 1;
    return crop(position, disturbed_region(position, margin));
}

bool is_nearly_solved(const Position& position, int manhattan) {
    constexpr int most_distance = 600;
    constexpr int most_per_tile = 3;
    int misplaced = 0;
    for (int cell = 0; cell < position.shape.cells(); ++cell) misplaced += position.tiles[cell] != cell ? 1 : 0;
    return manhattan <= std::min(most_distance, most_per_tile * misplaced);
}

/// Tiles must pass each other in so few lanes that the local net, which sees no farther than a patch, gets stuck.
bool is_narrow(Shape shape) { return std::min(shape.rows, shape.cols) < 6; }

/// The first round should take about a millisecond.
int first_width(int manhattan) {
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(std::clamp(2500 / (manhattan + 1), 1, 64))));
}

int edges_at(Shape shape, int cell) {
    return static_cast<int>(
        std::ranges::count_if(all_moves, [&](Move move) { return neighbour(shape, cell, move) == no_cell; }));
}

std::vector<bool> wanted_cells(const Position& pattern, Symmetry symmetry) {
    std::vector<bool> wanted(pattern.wanted.size());
    for (int cell = 0; cell < pattern.shape.cells(); ++cell)
        wanted[symmetry(pattern.shape, cell)] = pattern.wanted[cell] != any_tile;
    return wanted;
}

int widest(Shape shape) { return 1 << std::min(shape.cells() + 4, 22); }

}  // namespace

Path first_path(const Position& position, std::uint64_t memory) {
    if (position.is_pattern()) {
        Path path = first_path(numbered(position, match_nearest), memory);
        cut_at_goal(position, path);
        return path;
    }
    constexpr std::uint64_t always_affordable = 8 << 20;
    const int manhattan = manhattan_distance(position);
    const std::uint64_t constructed = constructed_per_step * manhattan;
    if (constructed > always_affordable && constructed + method_bytes(position.shape, manhattan, {}) > memory) {
        // It takes twice the time, for under half the moves.
        Budget unlimited;
        if (std::optional<Path> path = solve_by_lines(position, {}, unlimited)) return std::move(*path);
    }
    return construct_path(position);
}

std::uint64_t first_path_bytes(Shape shape) {
    return constructed_per_step * shape.cells() * (shape.rows + shape.cols) / 2;
}

AnytimeSearch::AnytimeSearch(const Position& position, Metric metric, std::uint64_t memory)
    : pattern_(position.is_pattern() ? position : Position{}),
      position_(needing_work(position)),
      metric_(metric),
      memory_(memory),
      manhattan_(manhattan_distance(position_)),
      fills_wanted_(has_many_free_cells(position)),
      width_(first_width(manhattan_)) {}

bool AnytimeSearch::is_for_net(int width) const {
    return !fills_wanted_ && suits_net(position_.shape, {width, metric_});
}

int AnytimeSearch::next_width() const {
    // Narrower searches in runs cost more than the local net's first descent, and lose to it by far.
    constexpr int first_by_net = 16;
    const Shape shape = position_.shape;
    const bool skips = metric_ == Metric::multi && is_half_scrambled(shape, manhattan_) && !is_narrow(shape) &&
                       descends_by_net(shape, manhattan_, {first_by_net});
    return std::max(2 * width_, skips ? first_by_net : 0);
}

bool AnytimeSearch::wants_last_round(Seconds time_left) const {
    return last_width_ > 0 && time_left < last_round(is_for_net(last_width_)).rounds * last_time_;
}

void AnytimeSearch::fit_round(Seconds time_left) {
    is_paced_ = true;
    const double fitting = last_round(is_for_net(last_width_)).share * last_width_ * (time_left / last_time_);
    width_ = static_cast<int>(std::clamp<double>(fitting, 1, widest(position_.shape)));
}

std::vector<AnytimeSearch::Method> AnytimeSearch::methods() const {
    const Shape shape = position_.shape;
    if (fills_wanted_) return {Method::wanted_lines};
    const bool near = is_nearly_solved(position_, manhattan_);
    std::vector<Method> methods;
    // So that the other metric's search does not beat this one's at its own count.
    if (metric_ == Metric::multi && near) methods.push_back(Method::single_tiles);
    if (is_for_net(width_)) {
        methods.push_back(Method::net);
        return methods;
    }
    const bool net_suits = descends_by_net(shape, manhattan_, {width_, metric_}) && !is_narrow(shape);
    // There a descent in runs gains no more, and would halve the time for this.
    if (metric_ == Metric::multi && !near && net_suits && is_half_scrambled(shape, manhattan_))
        return {Method::single_tiles};
    if (near || net_suits || shape.cells() <= 2 * most_core_cells) methods.push_back(Method::descent);
    if (shape.cells() > most_core_cells && !(net_suits && lines_lost_)) methods.push_back(Method::lines);
    return methods;
}

bool AnytimeSearch::improve(Path& best, int threads, Budget& budget) {
    threads_ = threads;
    if (is_line(position_.shape)) {
        best = construct_path(position_);
        return false;
    }
    best_length_ = length(best, metric_);
    const auto can_help = [&] {
        const int bound = metric_ == Metric::single && !pattern_.is_pattern() ? manhattan_ : std::min(manhattan_, 1);
        return best_length_ > bound && last_rounds_ < variants;
    };
    while (width_ > 0 && lanes(width_, best) == 0) width_ /= 2;
    if (width_ == 0 || !can_help()) return false;
    if (pattern_.shape == position_.shape && is_for_net(width_))
        improve_numbering(pattern_, position_, std::min(8 * width_, 20'000), round_);
    const Seconds begun = budget.elapsed();
    int descended = no_length;
    for (const Method method : methods()) {
        if (budget.exhausted()) return true;
        const int found = run(method, best, budget);
        if (budget.exhausted()) return true;
        if (method == Method::descent) descended = found;
        if (method == Method::lines) lines_lost_ = descended < found;
    }
    ++round_;
    last_width_ = width_;
    last_time_ = budget.elapsed() - begun;
    is_paced_ = false;
    if (width_ < widest(position_.shape) && lanes(2 * width_, best) > 0) {
        width_ = next_width();
    } else {
        ++last_rounds_;
    }
    return can_help();
}

std::uint64_t AnytimeSearch::lane_bytes(int width) const {
    const auto bytes = [&](Metric metric) {
        if (is_for_net(width)) return learned_beam_bytes(position_.shape, metric, learned_width(width));
        return method_bytes(position_.shape, manhattan_, {width, metric});
    };
    return metric_ == Metric::single ? bytes(metric_) : std::max(bytes(metric_), bytes(Metric::single));
}

/// The net's beam shares out the threads itself.
int AnytimeSearch::most_lanes(int width, int threads) const {
    return is_for_net(width) ? 1 : std::min(threads, variants);
}

int AnytimeSearch::lanes(int width, const Path& best) const {
    const std::uint64_t room = memory_ - std::min<std::uint64_t>(memory_, best.size());
    return static_cast<int>(std::min<std::uint64_t>(room / lane_bytes(width), most_lanes(width, threads_)));
}

std::uint64_t AnytimeSearch::round_bytes(int threads) const {
    if (is_line(position_.shape) || width_ == 0) return 0;
    return std::min(most_lanes(width_, threads) * lane_bytes(width_), memory_);
}

int AnytimeSearch::run(Method method, Path& best, Budget& budget) {
    const int count = lanes(width_, best);
    std::mutex mutex;
    int least = no_length;
    run_on_threads(count, [&](int lane) {
        std::optional<Path> path = search(method, (round_ * count + lane) % variants, budget);
        if (!path) return;
        cut_at_goal(pattern_, *path);
        const int found = length(*path, metric_);
        const std::lock_guard lock(mutex);
        least = std::min(least, found);
        if (found >= best_length_) return;
        best = std::move(*path);
        best_length_ = found;
        budget.report_length(found);
    });
    return least;
}

// A beam's luck differs with the way that it looks at the board.
std::optional<Path> AnytimeSearch::search(Method method, int variant, Budget& budget) const {
    // Backwards, the blank's cell is the home. The nets do best with a home in a corner, and worst in the middle.
    const bool suits = !is_for_net(width_) ||
                       edges_at(position_.shape, position_.blank) >= edges_at(position_.shape, position_.home());
    const bool backwards = suits && method != Method::wanted_lines && (variant & 1) != 0;
    const Symmetry symmetry{(variant & 4) != 0, (variant & 8) != 0, (variant & 2) != 0};
    const Position seen = symmetry(backwards ? inverse(position_) : position_);
    const Effort effort{width_, metric_};
    std::optional<Path> path;
    switch (method) {
        case Method::net: {
            BeamSettings beam{learned_width(width_), threads_, metric_, best_length_};
            if (is_paced_) beam.time = 0.96 * budget.time_left().value();
            path = learned_beam(seen, beam, budget);
            break;
        }
        case Method::descent: path = solve_by_descent(seen, effort, budget); break;
        case Method::wanted_lines: path = fill_by_lines(seen, wanted_cells(pattern_, symmetry), effort, budget); break;
        case Method::lines: path = solve_by_lines(seen, effort, budget); break;
        case Method::single_tiles: path = solve_in_single_tiles(seen, width_, budget); break;
    }
    if (!path) return {};
    if (backwards) {
        std::ranges::reverse(*path);
        std::ranges::transform(*path, path->begin(), opposite);
    }
    return symmetry.inverse()(std::move(*path));
}

}  // namespace taquin
