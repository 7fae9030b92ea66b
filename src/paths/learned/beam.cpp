#include "paths/learned/beam.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstring>
#include <mutex>
#include <vector>

#include "paths/learned/recent_boards.hpp"
#include "paths/learned/running_cut.hpp"
#include "paths/learned/scorer.hpp"
#include "paths/learned/spot.hpp"
#include "platform/pages.hpp"
#include "platform/threads.hpp"

namespace taquin::learned {

namespace {

/// The boards that a thread takes at a time.
constexpr std::size_t chunk = 16;
/// Fewer are not worth another thread, and are too small a sample for a running cut.
constexpr std::size_t boards_per_thread = 512;

/// No useful path is longer.
int depth_limit(Shape shape, Metric metric) {
    return shape.cells() * (shape.rows + shape.cols) / (metric == Metric::single ? 1 : 2) + 100;
}

constexpr int longest_stride(Metric metric) { return metric == Metric::single ? 8 : 5; }
/// The direction, and in the multi-tile metric the number of further steps.
constexpr int move_bits(Metric metric) { return metric == Metric::single ? 2 : 6; }
static_assert(move_bits(Metric::multi) * longest_stride(Metric::multi) <= 32);
constexpr int depths_to_fill(Metric metric) { return metric == Metric::single ? 18 : 10; }

/// Near the goal the net seldom errs, so the beam narrows as the way left falls from 60 steps' worth to 25.
int tapered(int width, int score_left, Metric metric) {
    constexpr int steps = 35;
    const std::int64_t share = std::clamp(score_left / step_score(metric) - 25, 1, steps);
    return std::max(static_cast<int>(width * share / steps), std::min(width, 512));
}

std::size_t board_bytes(Shape shape) { return (shape.cells() + 7) / 8 * 8; }

/// The boards that a stride starts from. Most are close kin to the one before, and differ from it in few cells.
class Layer {
public:
    Layer(Shape shape, int width)
        : stride_(board_bytes(shape)), spots_(std::uint64_t{sizeof(Spot)} * width), tiles_(stride_ * width) {}

    Spot& spot(std::size_t index) { return spots_.as<Spot>()[index]; }
    std::uint8_t* tiles(std::size_t index) { return &tiles_.as<std::uint8_t>()[index * stride_]; }

private:
    std::uint64_t stride_;
    Pages spots_;
    Pages tiles_;
};

/// The way to a board from one of the last layer: a few bits for each move, the first lowest.
struct Route {
    std::uint32_t parent = 0;
    std::uint32_t moves = 0;
};

struct Candidate {
    Route route;
    int score;
};

/// Loading a board into the net costs as much as many moves from it. So a wide beam takes strides: it searches several
/// depths below each board, depth first, and only then chooses the next layer.
class Beam {
public:
    Beam(const Net& net, const Position& position, const BeamSettings& settings, Budget& budget)
        : metric_(net.kind.metric),
          position_(position),
          settings_(settings),
          budget_(budget),
          layouts_(layouts_for(position.shape, position.home(), net.kind)),
          recent_(settings.width),
          parents_(position.shape, std::max(settings.width, 2)),
          layer_(position.shape, std::max(settings.width, 2)),
          shorter_than_(std::min(settings.shorter_than, depth_limit(position.shape, metric_))) {
        const int most_stride = stride_for(settings.width, 1);
        workers_.resize(threads_for(settings.width),
                        {Scorer(net, layouts_, most_stride), std::vector<RunningCut>(most_stride)});
    }

    std::optional<Path> run() {
        start();
        while (!trail_.back().routes.empty() && !stopped_ && !finish_) {
            const std::size_t size = trail_.back().routes.size();
            const int threads = threads_for(size);
            const int score_left = std::min(best_score_, (shorter_than_ - depth_) * score_one);
            if (settings_.time && boards_searched_ > 8 * size) pace(score_left);
            wanted_ = tapered(width_, score_left, metric_);
            // Scores fall fast and unevenly while the beam fills.
            stride_ = 5 * size < 4 * wanted_ ? 1 : std::min(2 * stride_, stride_for(size, threads));
            std::swap(parents_, layer_);
            const std::size_t chunks = (size + chunk - 1) / chunk;
            // A prime step scatters the chunks, so that those done so far are a fair sample.
            constexpr std::uint64_t step = 2'654'435'761;
            parallel_for(threads, chunks,
                         [&](std::size_t nth, int thread) { search_chunk(nth * step % chunks, workers_[thread]); });
            // Its first depths are much slower, and say nothing of its pace.
            if (depth_ < depths_to_fill(metric_)) {
                filled_ = Budget::Clock::now();
            } else {
                boards_searched_ += size * stride_;
            }
            if (!finish_) choose();
        }
        if (!finish_) return {};
        return path_to(*finish_);
    }

private:
    struct Stride {
        int moves = 0;
        std::vector<Route> routes;
    };
    struct alignas(64) Worker {
        Scorer scorer;
        /// By the depth within a stride.
        std::vector<RunningCut> cuts;
        std::vector<Candidate> candidates{};
        Tiles tiles{};
        std::uint64_t boards_done = 0;
        std::uint64_t generated = 0;
    };

    int threads_for(std::size_t boards) const {
        return static_cast<int>(std::clamp<std::size_t>(boards / boards_per_thread, 1, std::max(settings_.threads, 1)));
    }

    int stride_for(std::size_t boards, int threads) const {
        return boards < boards_per_thread * threads ? 1 : longest_stride(metric_);
    }

    /// Sets the width at which it would arrive just in time.
    void pace(int score_left) {
        const Budget::Clock::time_point now = Budget::Clock::now();
        const double affordable =
            static_cast<double>(boards_searched_) * (*settings_.time - (now - start_)) / (now - filled_);
        double needed = 1;
        for (; score_left > 0; score_left -= score_one) needed += tapered(width_, score_left, metric_);
        const double least = std::min(settings_.width, std::max(width_ / 2, 8));
        width_ = static_cast<int>(std::clamp<double>(width_ * affordable / needed, least, settings_.width));
    }

    void start() {
        std::vector<Route>& routes = trail_.emplace_back().routes;
        for (const Spot& spot : starts(position_, metric_)) {
            layer_.spot(routes.size()) = spot;
            std::ranges::copy(position_.tiles, layer_.tiles(routes.size()));
            routes.push_back({static_cast<std::uint32_t>(routes.size()), 0});
        }
        workers_[0].scorer.load(layer_.tiles(0));
        best_score_ = worst_score_ = workers_[0].scorer.score(layer_.spot(0));
    }

    /// Calls `take(move)` for each step of the blank.
    void for_each_step(Route route, int moves, auto take) const {
        for (; moves > 0; --moves, route.moves >>= move_bits(metric_)) {
            const int steps = 1 + static_cast<int>(route.moves % (1U << move_bits(metric_)) / 4);
            for (int step = 0; step < steps; ++step) take(static_cast<Move>(route.moves % 4));
        }
    }

    void search_chunk(std::size_t number, Worker& worker) {
        if (stopped_) return;
        const auto& [moves, routes] = trail_.back();
        for (std::size_t index = number * chunk; index < std::min((number + 1) * chunk, routes.size()); ++index) {
            Spot spot = parents_.spot(routes[index].parent);
            std::uint8_t* const tiles = layer_.tiles(index);
            std::memcpy(tiles, parents_.tiles(routes[index].parent), board_bytes(position_.shape));
            for_each_step(routes[index], moves, [&](Move move) {
                spot.step(layout_, tiles, move);
                spot.next_moves = moves_after(move, metric_);
            });
            layer_.spot(index) = spot;

            std::memcpy(worker.tiles.data(), tiles, board_bytes(position_.shape));
            worker.scorer.load(tiles);
            expand(worker, spot, {static_cast<std::uint32_t>(index), 0}, 0);
            if (stride_ == 1) continue;
            const std::uint64_t due = ++worker.boards_done * wanted_ / routes.size();
            const std::uint64_t ample = due + due / 4;
            // The last cut only spares work for `choose`, so it errs on the wide side.
            for (int depth = 0; depth < stride_; ++depth)
                worker.cuts[depth].follow(depth + 1 < stride_ ? due : ample, ample + wanted_ / 8);
        }
        if (!budget_.spend(std::exchange(worker.generated, 0))) stopped_ = true;
    }

    /// The route has so many moves.
    void expand(Worker& worker, const Spot& spot, Route route, int moves) {
        worker.scorer.for_each_child(spot, worker.tiles, metric_, [&](const Spot& child, Move move, int steps) {
            const std::uint32_t code = 4 * (steps - 1) + static_cast<std::uint32_t>(move);
            visit(worker, child, {route.parent, route.moves | code << move_bits(metric_) * moves}, moves + 1);
        });
    }

    void visit(Worker& worker, const Spot& spot, Route route, int moves) {
        ++worker.generated;
        const int depth = depth_ + moves;
        if (spot.distance > (shorter_than_ - 1 - depth) * longest_run(position_.shape, metric_)) return;
        if (spot.distance == 0) return finish({moves, {route}});
        const std::uint64_t hash = spot.hash + (metric_ == Metric::single ? 0 : tile_keys.back() * spot.next_moves);
        prefetch(&recent_.entry(hash));
        const int score = worker.scorer.score(spot);
        RunningCut& cut = worker.cuts[moves - 1];
        const int relative = score + moves * score_one - worst_score_;
        const bool passes = stride_ == 1 || cut.passes(relative);
        if (passes && !recent_.insert(hash, depth)) return;
        if (stride_ > 1) cut.count(relative);
        if (!passes) return;
        if (moves < stride_) return expand(worker, spot, route, moves);
        worker.candidates.push_back({route, score});
    }

    void finish(Stride last) {
        const std::lock_guard lock(finish_mutex_);
        if (depth_ + last.moves >= shorter_than_) return;
        shorter_than_ = depth_ + last.moves;
        finish_ = std::move(last);
    }

    /// Puts the best candidates on the trail.
    void choose() {
        std::vector<int> scores;
        for (const Worker& worker : workers_) {
            for (const Candidate& candidate : worker.candidates) scores.push_back(candidate.score);
        }
        const std::size_t count = std::min(wanted_, scores.size());
        std::vector<Route>& routes = trail_.emplace_back(Stride{stride_, {}}).routes;
        if (count == 0) return;
        const std::span<int> kept = std::span(scores).first(count);
        std::ranges::nth_element(scores, scores.begin() + static_cast<std::ptrdiff_t>(count - 1));
        worst_score_ = kept.back();
        best_score_ = std::ranges::min(kept);
        auto ties = std::ranges::count(kept, worst_score_);
        routes.reserve(count);
        for (Worker& worker : workers_) {
            for (const auto [route, score] : worker.candidates) {
                if (score < worst_score_ || (score == worst_score_ && ties-- > 0)) routes.push_back(route);
            }
            worker.candidates.clear();
            worker.boards_done = 0;
            if (stride_ > 1) std::ranges::for_each(worker.cuts, &RunningCut::restart);
        }
        depth_ += stride_;
    }

    Path path_to(const Stride& last) const {
        Path path;
        const auto prepend = [&](Route route, int moves) {
            Path part;
            for_each_step(route, moves, [&](Move move) { part.push_back(move); });
            path.insert(path.begin(), part.begin(), part.end());
            return route.parent;
        };
        std::size_t index = prepend(last.routes[0], last.moves);
        for (std::size_t stride = trail_.size(); stride-- > 0;)
            index = prepend(trail_[stride].routes[index], trail_[stride].moves);
        return path;
    }

    const Metric metric_;
    const Position& position_;
    const BeamSettings& settings_;
    Budget& budget_;
    const std::vector<Layout> layouts_;
    const Layout& layout_ = layouts_[0];
    std::vector<Worker> workers_;
    RecentBoards recent_;
    /// The routes of its last stride lead from `parents_` to `layer_`.
    std::vector<Stride> trail_;
    Layer parents_;
    Layer layer_;
    const Budget::Clock::time_point start_ = Budget::Clock::now();
    Budget::Clock::time_point filled_;
    /// Since then.
    std::uint64_t boards_searched_ = 0;
    int width_ = settings_.width;
    // Of the layer.
    int depth_ = 0;
    int best_score_ = 0;
    int worst_score_ = 0;
    // Of the stride from it.
    int stride_ = 1;
    std::size_t wanted_ = 0;

    std::atomic<bool> stopped_ = false;
    std::atomic<int> shorter_than_;
    std::mutex finish_mutex_;
    std::optional<Stride> finish_;
};

}  // namespace

std::uint64_t beam_bytes(const Net& net, Shape shape, int width) {
    constexpr std::uint64_t megabyte = 1 << 20;
    const Metric metric = net.kind.metric;
    const std::uint64_t boards = std::max(width, 1);
    const std::uint64_t layers = RecentBoards::bytes(width) + 2 * boards * (sizeof(Spot) + board_bytes(shape));
    const std::uint64_t rounding_to_huge_pages = std::min(layers, 10 * megabyte);
    // Their vectors may be twice as large as they need to be.
    const std::uint64_t candidates =
        boards * (metric == Metric::single ? 3 : longest_run(shape, metric)) * (2 * sizeof(Candidate) + sizeof(int));
    const int stride = boards < boards_per_thread ? 1 : longest_stride(metric);
    const std::uint64_t trail = (boards * sizeof(Route) + 64) * (depth_limit(shape, metric) / stride + 8);
    const std::uint64_t threads = std::clamp<std::uint64_t>(boards / boards_per_thread, 1, 64);
    const std::uint64_t layout_and_workers =
        (metric == Metric::single ? 1 : 4) * (megabyte / 2 + threads * net.blocks() * megabyte / 14);
    return layers + rounding_to_huge_pages + candidates + trail + layout_and_workers;
}

std::optional<Path> beam_search(const Net& net, const Position& position, const BeamSettings& settings,
                                Budget& budget) {
    if (settings.width < 1 || settings.shorter_than < 1) return {};
    if (position.solved()) return Path{};
    if (budget.exhausted()) return {};
    return Beam(net, position, settings, budget).run();
}

}  // namespace taquin::learned
