#include "paths/beam.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace taquin {

namespace {

constexpr int longest_multi_run = 24;
constexpr int seen_per_leaf = 8;
constexpr int leaders_per_leaf = 4;

std::size_t slot_of(std::uint32_t hash, std::size_t slots) {
    const std::uint32_t mixed = hash * 0x9e3779b1U;
    return static_cast<std::size_t>((std::uint64_t{mixed} * slots) >> 32);
}

}  // namespace

Beam::Beam(Walk& walk, Effort effort, Rating start, Budget& budget)
    : walk_(walk),
      budget_(budget),
      width_(effort.width),
      longest_run_(effort.metric == Metric::single ? 1 : longest_multi_run),
      histogram_(std::clamp(4 * width_, 32, 2048)),
      seen_(static_cast<std::size_t>(seen_per_leaf) * width_) {
    // Pages cost nothing until they are touched, whereas a vector that grows holds two copies for a moment.
    children_.reserve(static_cast<std::size_t>(most_children(effort.metric)) * (width_ + 1));
    restart(start);
}

int Beam::most_children(Metric metric) { return metric == Metric::single ? 3 : 2 * longest_multi_run; }

std::uint64_t Beam::bytes(Effort effort) {
    const std::uint64_t tour = effort.metric == Metric::single ? 128 : 512;
    const std::uint64_t nodes = 1 + most_children(effort.metric);
    return (nodes * sizeof(Node) + (seen_per_leaf + 2 * leaders_per_leaf) * sizeof(int) + tour) * effort.width;
}

void Beam::restart(Rating start) {
    children_.assign(1, Node{start});
    best_ = 0;
    worst_score_ = start.score;
    tour_.clear();
    std::ranges::fill(seen_, 0);
}

void Beam::settle() {
    const Node best = children_[best_];
    tour_.begin_level(best.run);
    for (const Move move : tour_.grow(best.parent, best.move, best.run)) walk_.play(move);
    restart(best.rating);
}

// Keeps the children in their order, which is that of the tour. A histogram finds the cut without sorting.
void Beam::keep_best_children() {
    const int least = best().score;
    const int bins = static_cast<int>(histogram_.size());
    const auto shift = std::bit_width(static_cast<unsigned>((worst_score_ - least) / bins));
    const auto bin_of = [&](const Node& node) { return (node.rating.score - least) >> shift; };
    std::ranges::fill(histogram_, 0);
    for (const Node& child : children_) ++histogram_[bin_of(child)];
    int last_bin = 0;
    int room = width_;
    while (last_bin + 1 < bins && histogram_[last_bin] < room) room -= histogram_[last_bin++];

    // One more for the best child, and one to write into.
    leaves_.resize(std::min<std::size_t>(children_.size(), width_) + 2);
    int kept = 0;
    for (int index = 0; const Node& child : children_) {
        const int bin = bin_of(child);
        room -= int{bin == last_bin};
        leaves_[kept] = child;
        leaves_[kept].rating.score -= least;
        kept += int{bin < last_bin} | (int{bin == last_bin} & int{room >= 0}) | int{index++ == best_};
    }
    leaves_.resize(kept);
    children_.clear();
}

// Leaves that ended with the same slides have much the same future, so only the best of them is worth its place.
void Beam::drop_followers() {
    constexpr int none = -1;
    leaders_.assign(leaders_per_leaf * leaves_.size(), none);
    for (int index = 0; Node & leaf : leaves_) {
        int& leader = leaders_[slot_of(leaf.recent, leaders_.size())];
        const bool follows = leader != none && leaves_[leader].recent == leaf.recent;
        if (follows && leaves_[leader].rating.score <= leaf.rating.score) {
            leaf.parent = none;
        } else {
            if (follows) leaves_[leader].parent = none;
            leader = index;
        }
        ++index;
    }
    std::erase_if(leaves_, [](const Node& leaf) { return leaf.parent == none; });
}

// The table outlives a step, so this also ends short loops.
void Beam::drop_seen_leaves() {
    int kept = 0;
    for (const Node leaf : leaves_) {
        const int axis = int{longest_run_ > 1 && is_vertical(leaf.move)};
        const std::uint32_t key = ~(leaf.hash + 2 * leaf.rating.stage + axis);
        std::uint32_t& slot = seen_[slot_of(key, seen_.size())];
        leaves_[kept] = leaf;
        kept += int{std::exchange(slot, key) != key};
    }
    leaves_.resize(std::max(kept, 1));
}

void Beam::rank_children() {
    int least = std::numeric_limits<int>::max();
    int most = std::numeric_limits<int>::min();
    int best = 0;
    for (int index = 0; const Node& child : children_) {
        best = child.rating.score < least ? index : best;
        least = std::min(least, child.rating.score);
        most = std::max(most, child.rating.score);
        ++index;
    }
    best_ = best;
    worst_score_ = most;
}

bool Beam::pay(std::uint64_t nodes) {
    constexpr std::uint64_t nodes_between_polls = 4096;
    unpaid_ += nodes;
    if (unpaid_ < slice_) return true;
    const bool may_go_on = budget_.spend(std::exchange(unpaid_, 0));
    slice_ = budget_.slice(nodes_between_polls);
    return may_go_on;
}

}  // namespace taquin
