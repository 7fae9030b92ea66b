#include "anytime/anytime_search.hpp"

#include <algorithm>
#include <bit>
#include <mutex>
#include <utility>

#include "anytime/construction.hpp"
#include "anytime/learned/learned_search.hpp"
#include "anytime/methods.hpp"
#include "platform/threads.hpp"
#include "puzzle/symmetry.hpp"

namespace taquin {

namespace {

// Eight symmetries, forwards and backwards.
constexpr int variants = 16;

Position needing_work(const Position& position) {
    // A shortest path seldom strays farther from the misplaced tiles.
    constexpr int margin = 1;
    return crop(position, disturbed_region(position, margin));
}

bool is_nearly_solved(const Position& position, int manhattan) {
    constexpr int most_distance = 3000;
    constexpr int most_per_tile = 3;
    int misplaced = 0;
    for (int cell = 0; cell < position.shape.cells(); ++cell) misplaced += position.tiles[cell] != cell ? 1 : 0;
    return manhattan <= std::min(most_distance, most_per_tile * misplaced);
}

/// The first round should take about a millisecond.
int first_width(int manhattan) {
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(std::clamp(2500 / (manhattan + 1), 1, 64))));
}

int edges_at(Shape shape, int cell) {
    return static_cast<int>(
        std::ranges::count_if(all_moves, [&](Move move) { return neighbour(shape, cell, move) == no_cell; }));
}

int widest(Shape shape) { return 1 << std::min(shape.cells() + 4, 22); }

}  // namespace

AnytimeSearch::AnytimeSearch(const Position& position, Metric metric, Path first, int threads, std::uint64_t memory)
    : position_(needing_work(position)),
      metric_(metric),
      threads_(threads),
      memory_(memory - std::min<std::uint64_t>(memory, 2 * first.size())),
      manhattan_(manhattan_distance(position_)),
      best_(std::move(first)),
      best_length_(length(best_, metric)),
      width_(first_width(manhattan_)) {
    const Shape shape = position_.shape;
    if (std::min(shape.rows, shape.cols) == 1) {
        best_ = construct_path(position_);
        best_length_ = length(best_, metric);
    } else if (has_net(shape)) {
        methods_ = {Method::net};
    } else if (shape.cells() <= most_core_cells) {
        methods_ = {Method::descent};
    } else if (is_nearly_solved(position_, manhattan_) || shape.cells() <= 2 * most_core_cells) {
        methods_ = {Method::descent, Method::lines};
    } else {
        methods_ = {Method::lines};
    }
}

bool AnytimeSearch::improve(Budget& budget) {
    const auto can_help = [&] {
        const int bound = metric_ == Metric::single ? manhattan_ : std::min(manhattan_, 1);
        return !methods_.empty() && best_length_ > bound && last_rounds_ < variants;
    };
    while (width_ > 0 && lanes(width_) == 0) width_ /= 2;
    if (width_ == 0 || !can_help()) return false;
    for (const Method method : methods_) {
        if (budget.exhausted()) return true;
        run(method, budget);
    }
    if (budget.exhausted()) return true;
    ++round_;
    if (width_ < widest(position_.shape) && lanes(2 * width_) > 0) {
        width_ *= 2;
    } else {
        ++last_rounds_;
    }
    return can_help();
}

int AnytimeSearch::lanes(int width) const {
    if (methods_.empty()) return 0;
    const Shape shape = position_.shape;
    if (methods_.front() == Method::net) return learned_beam_bytes(shape, learned_width(width)) <= memory_ ? 1 : 0;
    const std::uint64_t bytes = method_bytes(shape, manhattan_, {width, metric_});
    return static_cast<int>(std::min<std::uint64_t>(memory_ / bytes, std::min(threads_, variants)));
}

void AnytimeSearch::run(Method method, Budget& budget) {
    const int count = lanes(width_);
    std::mutex mutex;
    run_on_threads(count, [&](int lane) {
        std::optional<Path> path = search(method, (round_ * count + lane) % variants, budget);
        if (!path) return;
        const int found = length(*path, metric_);
        const std::lock_guard lock(mutex);
        if (found >= best_length_) return;
        best_ = std::move(*path);
        best_length_ = found;
        budget.report_length(found);
    });
}

// A beam's luck differs with the way that it looks at the board.
std::optional<Path> AnytimeSearch::search(Method method, int variant, Budget& budget) const {
    // Backwards, the blank's cell is the home. The nets do best with a home in a corner, and worst in the middle.
    const bool suits = method != Method::net ||
                       edges_at(position_.shape, position_.blank) >= edges_at(position_.shape, position_.home());
    const bool backwards = suits && (variant & 1) != 0;
    const Symmetry symmetry{(variant & 4) != 0, (variant & 8) != 0, (variant & 2) != 0};
    const Position seen = symmetry(backwards ? inverse(position_) : position_);
    const Effort effort{width_, metric_};
    std::optional<Path> path;
    switch (method) {
        case Method::net:
            path = learned_beam(seen, {learned_width(width_), threads_, metric_, best_length_}, budget);
            break;
        case Method::descent: path = solve_by_descent(seen, effort, budget); break;
        case Method::lines: path = solve_by_lines(seen, effort, budget); break;
    }
    if (!path) return {};
    if (method != Method::net && !polish(seen, *path, effort, budget)) return {};
    if (backwards) {
        std::ranges::reverse(*path);
        std::ranges::transform(*path, path->begin(), opposite);
    }
    return symmetry.inverse()(std::move(*path));
}

}  // namespace taquin
