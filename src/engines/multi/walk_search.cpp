#include "engines/multi/walk_search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace taquin::multi {

namespace {

/// The most nodes that a layer holds before the search goes deeper. Layers thin out with depth, and should still
/// fill the expander's batches.
constexpr std::size_t layer_size = 256;
constexpr std::uint64_t nodes_per_poll = 1 << 13;

}  // namespace

WalkSearch::WalkSearch(const Guide& guide, Position position, Packet trails)
    : guide_(guide), position_(std::move(position)), trails_(trails) {
    for (const Axis axis : {row_axis, column_axis}) {
        const Family family = guide.graph.family(position_, axis);
        std::ranges::transform(guide.views, distances_[axis].begin(),
                               [&](const TableView& view) { return view.distance(guide.graph, family); });
    }
}

int WalkSearch::least_turns() const {
    return std::min(std::ranges::max(distances_[row_axis]), std::ranges::max(distances_[column_axis]));
}

Iteration WalkSearch::search(int turns, Packet packet, Budget& budget) {
    turns_ = turns;
    const std::optional<Node> root = root_node();
    if (!root || !packet.overlaps(trails_)) return {Iteration::Result::none};
    if (!expander_) expander_ = std::make_unique<Expander>(guide_);
    layers_.resize(turns + 1);
    layers_[0] = {*root};
    spans_ = {trails_.end - trails_.begin};
    for (int left = turns; left-- > 0;)
        spans_.push_back(spans_.back() / std::bit_ceil(static_cast<unsigned>(guide_.graph.lines(axis_with(left)))));
    budget_ = &budget;
    iteration_ = {Iteration::Result::none};
    if (!reaches_goal(0)) enter(0, 0, packet);
    budget.spend(std::exchange(unspent_, 0));
    return std::move(iteration_);
}

std::optional<Node> WalkSearch::root_node() const {
    const Axis axis = axis_with(turns_);
    const Family family = guide_.graph.family(position_, axis);
    Node root{family.tiles};
    root.line = static_cast<std::uint8_t>(family.line);
    root.state = guide_.automaton.start(axis, family.line, guide_.graph.family(position_, other(axis)).line);
    for (std::size_t view = 0; view < guide_.views.size(); ++view) {
        const int spare = turns_ - distances_[axis][view];
        if (spare < 0) return {};
        root.slack[view] = static_cast<std::uint8_t>(spare / 2);
    }
    return root;
}

/// Searches what lies in the packet below one node. Like `descend`, it returns whether the search goes on.
bool WalkSearch::enter(int depth, std::size_t index, Packet packet) {
    const Trail trail = trail_of(depth, index);
    const Packet subtree{trail, trail + spans_[depth]};
    if (depth == turns_ || !packet.overlaps(subtree)) return true;
    if (packet.contains(subtree) || spans_[depth + 1] == 0) return descend(depth, index, index + 1);
    layers_[depth + 1].clear();
    expand(depth, index, index + 1);
    if (reaches_goal(depth + 1)) return false;
    for (std::size_t child = 0; child < layers_[depth + 1].size(); ++child) {
        if (!enter(depth + 1, child, packet)) return false;
    }
    return true;
}

bool WalkSearch::descend(int depth, std::size_t begin, std::size_t end) {
    if (depth == turns_) return true;
    Layer& children = layers_[depth + 1];
    while (begin < end) {
        if (unspent_ >= budget_->slice(nodes_per_poll) && !budget_->spend(std::exchange(unspent_, 0))) {
            iteration_.result = Iteration::Result::stopped;
            iteration_.reached = trail_of(depth, begin);
            return false;
        }
        children.clear();
        while (begin < end && children.size() < layer_size) begin = expand(depth, begin, end);
        if (reaches_goal(depth + 1) || !descend(depth + 1, 0, children.size())) return false;
    }
    return true;
}

/// Adds the children of one batch to the next layer, and returns where the batch ended.
std::size_t WalkSearch::expand(int depth, std::size_t begin, std::size_t end) {
    end = std::min(end, begin + Expander::max_parents);
    unspent_ += expander_->expand(layers_[depth], begin, end, turns_ - depth, layers_[depth + 1]);
    iteration_.expanded += end - begin;
    return end;
}

bool WalkSearch::reaches_goal(int depth) {
    if (axis_with(turns_ - depth) != row_axis) return false;
    const auto goal = std::ranges::find_if(
        layers_[depth], [&](const Node& node) { return node.tiles == in_order && node.line == guide_.goal_row; });
    if (goal == layers_[depth].end()) return false;
    walk_.resize(depth);
    for (const Node* node = &*goal; depth > 0; node = &layers_[depth][node->parent]) walk_[--depth] = node->line;
    iteration_.result = Iteration::Result::found;
    return true;
}

Trail WalkSearch::trail_of(int depth, std::size_t index) const {
    Trail trail = trails_.begin;
    for (; depth > 0; index = layers_[depth--][index].parent) trail += layers_[depth][index].line * spans_[depth];
    return trail;
}

}  // namespace taquin::multi
