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

/// What a turn adds to a score in the multi-tile metric. At twice this, the beam loses its way to the goal.
constexpr int turn_charge = 9 * score_one / 4;

/// No useful path is longer.
int depth_limit(Shape shape) { return shape.cells() * (shape.rows + shape.cols) + 100; }

/// Near the goal the net seldom errs, so the beam narrows as its best score falls from 60 moves to 25.
int tapered(int width, int best_score) {
    constexpr int steps = 35;
    const std::int64_t share = std::clamp(best_score / score_one - 25, 1, steps);
    return std::max(static_cast<int>(width * share / steps), std::min(width, 512));
}

std::size_t board_bytes(Shape shape) { return (shape.cells() + 7) / 8 * 8; }

struct Node {
    std::uint64_t hash;
    /// Of the child after each move.
    std::array<Grade, 4> grades;
    /// Of its path, in the metric.
    std::uint16_t length;
    std::uint8_t blank;
    Move last;
};

/// The boards of one depth. They keep their parents' order, so neighbours are close kin and differ in few cells.
class Layer {
public:
    Layer(Shape shape, int width)
        : stride_(board_bytes(shape)),
          nodes_(std::uint64_t{sizeof(Node)} * width),
          tiles_(std::uint64_t{stride_} * width) {}

    Node& node(std::size_t index) { return nodes_.as<Node>()[index]; }
    std::uint8_t* tiles(std::size_t index) { return &tiles_.as<std::uint8_t>()[index * stride_]; }

    std::size_t size = 0;

private:
    std::size_t stride_;
    Pages nodes_;
    Pages tiles_;
};

class Beam {
public:
    Beam(const Net& net, const Position& position, const BeamSettings& settings, Budget& budget)
        : settings_(settings),
          budget_(budget),
          layout_(position.shape, position.home()),
          recent_(settings.width),
          parents_(position.shape, settings.width),
          children_(position.shape, settings.width),
          shorter_than_(settings.shorter_than) {
        evaluators_.resize(threads_for(settings.width), Evaluator(net, layout_));
        children_.size = 1;
        children_.node(0) = {0, {}, 0, static_cast<std::uint8_t>(position.blank), Move::up};
        std::ranges::copy(position.tiles, children_.tiles(0));
        evaluators_[0].load(children_.tiles(0));
        lowest_score_ = evaluators_[0].score() - grade_margin;
    }

    std::optional<Path> run() {
        budget_.spend(grade_children(0, evaluators_[0]));
        // In the multi-tile metric, a path with more steps may still be shorter.
        while (depth_ < depth_limit(layout_.shape()) && !stopped_ && (!finish_ || counts_runs())) {
            std::swap(parents_, children_);
            choose();
            if (children_.size == 0) break;
            ++depth_;
            parallel_for(threads_for(children_.size), first_children_.size(),
                         [this](std::size_t index, int thread) { grow(index, evaluators_[thread]); });
        }
        if (!finish_) return {};
        Path path = trail_.path_to(finish_->depth, finish_->index);
        path.push_back(finish_->move);
        return path;
    }

private:
    /// A board one move from the goal.
    struct Finish {
        int depth;
        std::size_t index;
        Move move;
    };

    bool counts_runs() const { return settings_.metric == Metric::multi; }

    int threads_for(std::size_t boards) const {
        return static_cast<int>(std::clamp<std::size_t>(boards / boards_per_thread, 1, std::max(settings_.threads, 1)));
    }

    std::uint64_t hash_after(const Node& node, const std::uint8_t* tiles, int to) const {
        const std::uint64_t tile = tiles[to] * 128U + 1;
        return node.hash ^ Random::mix(tile + to) ^ Random::mix(tile + node.blank);
    }

    int length_after(const Node& node, Move move) const {
        return node.length + (counts_runs() && node.length > 0 && move == node.last ? 0 : 1);
    }

    /// Marks the best children of `parents_` on the trail, and counts those of each chunk.
    void choose() {
        std::array<int, grade_count> counts{};
        for (std::size_t index = 0; index < parents_.size; ++index) {
            for (const Grade grade : parents_.node(index).grades) ++counts[grade];
        }
        int cut = 0;
        int room = tapered(settings_.width, lowest_score_ + grade_margin);
        while (cut < no_child && counts[cut] <= room) room -= counts[cut++];
        if (cut == no_child) room = 0;
        const auto best = std::ranges::find_if(counts, [](int count) { return count > 0; }) - counts.begin();
        lowest_score_ += static_cast<int>(best) * grade_step - grade_margin;

        trail_.add_depth(parents_.size);
        first_children_.clear();
        children_.size = 0;
        for (std::size_t index = 0; index < parents_.size; ++index) {
            if (index % chunk == 0) first_children_.push_back(children_.size);
            unsigned moves = 0;
            for (int move = 0; move < 4; ++move) {
                const Grade grade = parents_.node(index).grades[move];
                const bool fills_room = room > 0 && grade == cut;
                const unsigned kept = grade < cut || fills_room ? 1 : 0;
                room -= fills_room ? 1 : 0;
                moves |= kept << move;
                children_.size += kept;
            }
            trail_.keep(index, moves);
        }
    }

    /// Makes the chosen children of one chunk of parents, and grades theirs.
    void grow(std::size_t chunk_index, Evaluator& evaluator) {
        if (stopped_) return;
        std::size_t child = first_children_[chunk_index];
        std::uint64_t generated = 0;
        for (std::size_t index = chunk_index * chunk; index < std::min((chunk_index + 1) * chunk, parents_.size);
             ++index) {
            const Node& parent = parents_.node(index);
            for (unsigned moves = trail_.kept(index); moves != 0; moves &= moves - 1, ++child) {
                const auto move = static_cast<Move>(std::countr_zero(moves));
                const int to = layout_.step(parent.blank, move).to;
                children_.node(child) = {hash_after(parent, parents_.tiles(index), to),
                                         {},
                                         static_cast<std::uint16_t>(length_after(parent, move)),
                                         static_cast<std::uint8_t>(to),
                                         move};
                std::uint8_t* tiles = children_.tiles(child);
                std::memcpy(tiles, parents_.tiles(index), board_bytes(layout_.shape()));
                std::swap(tiles[to], tiles[parent.blank]);
                generated += grade_children(child, evaluator);
            }
        }
        if (!budget_.spend(generated)) stopped_ = true;
    }

    /// Returns how many there are.
    int grade_children(std::size_t index, Evaluator& evaluator) {
        Node& node = children_.node(index);
        const std::uint8_t* tiles = children_.tiles(index);
        struct Child {
            Move move;
            int to;
            std::uint64_t key;
        };
        std::array<Child, 4> children;
        int count = 0;
        for (const Move move : all_moves) {
            const int to = layout_.step(node.blank, move).to;
            children[count] = {move, to, 0};
            count += to != no_cell && (node.length == 0 || move != opposite(node.last)) ? 1 : 0;
        }
        for (auto& [move, to, key] : std::span(children).first(count)) {
            key = hash_after(node, tiles, to);
            // Here the first path to a board need not be the shortest, nor leave it the same free moves.
            if (counts_runs())
                key ^= Random::mix(~std::uint64_t{0} - 4 * length_after(node, move) - static_cast<int>(move));
            prefetch(&recent_.entry(key));
        }

        evaluator.load(tiles);
        node.grades.fill(no_child);
        for (const auto& [move, to, key] : std::span(children).first(count)) {
            const int distance = evaluator.distance_after(node.blank, to);
            const int length = length_after(node, move);
            if (distance == 0) {
                record_finish({depth_, index, move}, length);
            } else if (length + moves_needed(distance) < shorter_than_ && recent_.insert(key)) {
                const int score = evaluator.score_after(node.blank, move) + (counts_runs() ? length * turn_charge : 0);
                node.grades[static_cast<int>(move)] = std::clamp((score - lowest_score_) / grade_step, 0, no_child - 1);
            }
        }
        return count;
    }

    /// A lower bound. The run under way may take the first steps for free.
    int moves_needed(int distance) const {
        return counts_runs() ? (distance - 1) / (std::max(layout_.shape().rows, layout_.shape().cols) - 1) : distance;
    }

    void record_finish(Finish finish, int length) {
        const std::lock_guard lock(finish_mutex_);
        if (length >= shorter_than_) return;
        shorter_than_ = length;
        finish_ = finish;
    }

    const BeamSettings& settings_;
    Budget& budget_;
    const Layout layout_;
    std::vector<Evaluator> evaluators_;
    RecentBoards recent_;
    Trail trail_;
    Layer parents_;
    Layer children_;
    /// By chunk of parents.
    std::vector<std::size_t> first_children_;
    /// Of `children_`.
    int depth_ = 0;
    /// The score of grade 0.
    int lowest_score_ = 0;

    std::atomic<bool> stopped_ = false;
    std::atomic<int> shorter_than_;
    std::mutex finish_mutex_;
    std::optional<Finish> finish_;
};

}  // namespace

std::uint64_t beam_bytes(Shape shape, int width, int channel_blocks) {
    constexpr std::uint64_t megabyte = 1 << 20;
    const std::uint64_t boards = std::max(width, 1);
    const std::uint64_t blocks = RecentBoards::bytes(width) + 2 * boards * (sizeof(Node) + board_bytes(shape));
    const std::uint64_t rounding_to_huge_pages = std::min(blocks, 10 * megabyte);
    const std::uint64_t trail = boards * depth_limit(shape) / 2;
    const std::uint64_t layout_and_evaluators =
        (megabyte / 2 + boards / boards_per_thread * megabyte / 32) * channel_blocks;
    return blocks + rounding_to_huge_pages + trail + layout_and_evaluators;
}

std::optional<Path> beam_search(const Net& net, const Position& position, const BeamSettings& settings,
                                Budget& budget) {
    if (settings.width < 1 || settings.shorter_than < 1) return {};
    if (position.solved()) return Path{};
    if (budget.exhausted()) return {};
    return Beam(net, position, settings, budget).run();
}

}  // namespace taquin::learned
