#include "paths/learned/beam.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstring>
#include <mutex>
#include <vector>

#include "nets/evaluator.hpp"
#include "paths/learned/recent_boards.hpp"
#include "paths/learned/trail.hpp"
#include "paths/learned/ways.hpp"
#include "platform/cpu.hpp"
#include "platform/pages.hpp"
#include "platform/threads.hpp"
#include "puzzle/random.hpp"

namespace taquin::learned {

namespace {

/// The parents that a thread takes at a time.
constexpr std::size_t chunk = 256;
/// Narrower layers are not worth another thread.
constexpr std::size_t boards_per_thread = 1024;

// Children are chosen by a histogram of grades: scores in steps of 2, from 8 moves below the best parent's.
using Grade = std::uint16_t;
constexpr int grade_count = 4096;
constexpr Grade no_child = grade_count - 1;
constexpr int grade_step = 2;
constexpr int grade_margin = 8 * score_one;

/// No useful path is longer.
int depth_limit(Shape shape) { return shape.cells() * (shape.rows + shape.cols) + 100; }

/// Near the goal the net seldom errs, so the beam narrows as its best score falls from 60 steps' worth to 25.
int tapered(int width, int best_score, Metric metric) {
    constexpr int steps = 35;
    const std::int64_t share = std::clamp(best_score / step_score(metric) - 25, 1, steps);
    return std::max(static_cast<int>(width * share / steps), std::min(width, 512));
}

std::size_t board_bytes(Shape shape) { return (shape.cells() + 7) / 8 * 8; }

template <Metric metric>
struct Node {
    Spot spot;
    /// Of the child that each way leads to.
    std::array<Grade, Ways<metric>::count> grades;
};

/// The boards of one depth. They keep their parents' order, so neighbours are close kin and differ in few cells.
template <Metric metric>
class Layer {
public:
    Layer(Shape shape, int width)
        : stride_(board_bytes(shape)),
          nodes_(std::uint64_t{sizeof(Node<metric>)} * width),
          tiles_(std::uint64_t{stride_} * width) {}

    Node<metric>& node(std::size_t index) { return nodes_.as<Node<metric>>()[index]; }
    std::uint8_t* tiles(std::size_t index) { return &tiles_.as<std::uint8_t>()[index * stride_]; }

    std::size_t size = 0;

private:
    std::size_t stride_;
    Pages nodes_;
    Pages tiles_;
};

template <Metric metric>
class Beam {
public:
    Beam(const Net& net, const Position& position, const BeamSettings& settings, Budget& budget)
        : position_(position),
          settings_(settings),
          budget_(budget),
          layouts_(layouts_for(position.shape, position.home(), net.kind)),
          recent_(settings.width),
          parents_(position.shape, std::max(settings.width, most_starts)),
          children_(position.shape, std::max(settings.width, most_starts)) {
        scorers_.resize(threads_for(settings.width), Scorer(net, layouts_));
        lowest_score_ = scorers_[0].score(starts(position, metric)[0], to_tiles(position)) - grade_margin;
    }

    std::optional<Path> run() {
        for (const Spot& spot : starts(position_, metric)) {
            const std::size_t start = children_.size++;
            children_.node(start).spot = spot;
            std::ranges::copy(position_.tiles, children_.tiles(start));
            budget_.spend(grade_children(start, scorers_[0]));
        }
        while (depth_ < depth_limit(layout_.shape()) && !stopped_ && !finish_) {
            std::swap(parents_, children_);
            choose();
            if (children_.size == 0) break;
            ++depth_;
            parallel_for(threads_for(children_.size), first_children_.size(),
                         [this](std::size_t index, int thread) { grow(index, scorers_[thread]); });
        }
        if (!finish_) return {};
        return path_to(*finish_);
    }

private:
    using Moves = Ways<metric>;

    /// A board one move from the goal.
    struct Finish {
        std::size_t index;
        int way;
    };

    int threads_for(std::size_t boards) const {
        return static_cast<int>(std::clamp<std::size_t>(boards / boards_per_thread, 1, std::max(settings_.threads, 1)));
    }

    /// Marks the best children of `parents_` on the trail, and counts those of each chunk.
    void choose() {
        std::array<int, grade_count> counts{};
        for (std::size_t index = 0; index < parents_.size; ++index) {
            for (const Grade grade : parents_.node(index).grades) ++counts[grade];
        }
        int cut = 0;
        int room = tapered(settings_.width, lowest_score_ + grade_margin, metric);
        while (cut < no_child && counts[cut] <= room) room -= counts[cut++];
        if (cut == no_child) room = 0;
        const auto best = std::ranges::find_if(counts, [](int count) { return count > 0; }) - counts.begin();
        lowest_score_ += static_cast<int>(best) * grade_step - grade_margin;

        trail_.add_depth(parents_.size);
        first_children_.clear();
        children_.size = 0;
        for (std::size_t index = 0; index < parents_.size; ++index) {
            if (index % chunk == 0) first_children_.push_back(children_.size);
            unsigned ways = 0;
            for (int way = 0; way < Moves::count; ++way) {
                const Grade grade = parents_.node(index).grades[way];
                const bool fills_room = room > 0 && grade == cut;
                const unsigned kept = grade < cut || fills_room ? 1 : 0;
                room -= fills_room ? 1 : 0;
                ways |= kept << way;
                children_.size += kept;
            }
            trail_.keep(index, ways);
        }
    }

    /// Makes the chosen children of one chunk of parents, and grades theirs.
    void grow(std::size_t chunk_index, Scorer& scorer) {
        if (stopped_) return;
        std::size_t child = first_children_[chunk_index];
        std::uint64_t generated = 0;
        for (std::size_t index = chunk_index * chunk; index < std::min((chunk_index + 1) * chunk, parents_.size);
             ++index) {
            const Spot& parent = parents_.node(index).spot;
            for (unsigned ways = trail_.kept(index); ways != 0; ways &= ways - 1, ++child) {
                const int to = Moves::destination(layout_, parent.blank, parent.from, std::countr_zero(ways));
                const Spot spot = Moves::after(layout_, parent, parents_.tiles(index), to);
                children_.node(child).spot = spot;
                std::memcpy(children_.tiles(child), parents_.tiles(index), board_bytes(layout_.shape()));
                Moves::slide(layout_.shape(), children_.tiles(child), spot);
                generated += grade_children(child, scorer);
            }
        }
        if (!budget_.spend(generated)) stopped_ = true;
    }

    /// Returns how many there are.
    std::size_t grade_children(std::size_t index, Scorer& scorer) {
        Node<metric>& node = children_.node(index);
        const std::uint8_t* tiles = children_.tiles(index);
        typename Moves::Children room;
        const auto children = Moves::list(layout_, node.spot, tiles, room);
        for (const auto& child : children) prefetch(&recent_.entry(child.spot.hash));

        Moves::prepare(scorer, node.spot, tiles);
        node.grades.fill(no_child);
        for (const auto& child : children) {
            const int least = depth_ + 1 + Moves::least_moves(layout_.shape(), child.spot.distance);
            if (least >= settings_.shorter_than) continue;
            if (child.spot.distance == 0) {
                const std::lock_guard lock(finish_mutex_);
                if (!finish_ || index < finish_->index) finish_ = {index, child.way};
            } else if (recent_.insert(child.spot.hash)) {
                const int score = Moves::score(scorer, layout_.shape(), tiles, child);
                node.grades[child.way] = std::clamp((score - lowest_score_) / grade_step, 0, no_child - 1);
            }
        }
        return children.size();
    }

    Path path_to(Finish finish) const {
        auto [start, ways] = trail_.route_to(depth_, finish.index);
        ways.push_back(finish.way);
        const Spot first = starts(position_, metric)[start];
        Path path;
        for (int blank = first.blank, from = first.from; const int way : ways) {
            const int to = Moves::destination(layout_, blank, from, way);
            const int stride = run_stride(layout_.shape(), blank, to);
            const Move forward = std::abs(stride) == 1 ? Move::right : Move::down;
            path.insert(path.end(), (to - blank) / stride, stride > 0 ? forward : opposite(forward));
            from = std::exchange(blank, to);
        }
        return path;
    }

    const Position& position_;
    const BeamSettings& settings_;
    Budget& budget_;
    const std::vector<Layout> layouts_;
    const Layout& layout_ = layouts_[0];
    std::vector<Scorer> scorers_;
    RecentBoards recent_;
    Trail<Moves::count> trail_;
    Layer<metric> parents_;
    Layer<metric> children_;
    /// By chunk of parents.
    std::vector<std::size_t> first_children_;
    /// Of `children_`.
    int depth_ = 0;
    /// The score of grade 0.
    int lowest_score_ = 0;

    std::atomic<bool> stopped_ = false;
    std::mutex finish_mutex_;
    std::optional<Finish> finish_;
};

}  // namespace

std::uint64_t beam_bytes(const Net& net, Shape shape, int width) {
    constexpr std::uint64_t megabyte = 1 << 20;
    const bool single = net.kind.metric == Metric::single;
    const std::uint64_t boards = std::max(width, 1);
    const std::uint64_t node = single ? sizeof(Node<Metric::single>) : sizeof(Node<Metric::multi>);
    const std::uint64_t layers = RecentBoards::bytes(width) + 2 * boards * (node + board_bytes(shape));
    const std::uint64_t rounding_to_huge_pages = std::min(layers, 10 * megabyte);
    const std::uint64_t trail = boards * depth_limit(shape) * (single ? 3 : 8) / 6;
    const std::uint64_t layout_and_evaluators =
        (single ? 1 : 2) * megabyte / 2 + (1 + boards / boards_per_thread) * net.blocks() * megabyte / 32;
    return layers + rounding_to_huge_pages + trail + layout_and_evaluators;
}

std::optional<Path> beam_search(const Net& net, const Position& position, const BeamSettings& settings,
                                Budget& budget) {
    if (settings.width < 1 || settings.shorter_than < 1) return {};
    if (position.solved()) return Path{};
    if (budget.exhausted()) return {};
    if (net.kind.metric == Metric::multi) return Beam<Metric::multi>(net, position, settings, budget).run();
    return Beam<Metric::single>(net, position, settings, budget).run();
}

}  // namespace taquin::learned
