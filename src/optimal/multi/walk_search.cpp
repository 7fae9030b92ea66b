#include "optimal/multi/walk_search.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "platform/threads.hpp"

namespace taquin::multi {

namespace {

/// The most nodes that a layer holds before the search goes deeper. Layers thin out with depth, and should still
/// fill the expander's batches.
constexpr std::size_t layer_size = 256;
/// The nodes that threads share out, for each thread.
constexpr std::size_t shared_nodes = 256;
/// A few milliseconds of work: what a thread takes at once, and what is not worth starting another for.
constexpr std::uint64_t packet_nodes = 1 << 16;

using Layer = std::vector<Node>;

/// What the threads of one search have in common.
struct Shared {
    const Guide& guide;
    int turns;
    Budget& budget;
    /// The whole top of the tree. Packets are slices of its last layer.
    std::vector<Layer> top;
    std::atomic<std::size_t> next_node = 0;

    std::atomic<bool> over = false;
    std::mutex mutex;
    WalkOutcome outcome;
};

/// Depth-first search whose every step takes a layer of many nodes.
class Worker {
public:
    explicit Worker(Shared& shared) : shared_(shared), expander_(shared.guide), layers_(shared.turns + 1) {}

    /// Searches breadth-first until a layer has enough nodes to share.
    void grow_top(std::size_t enough) {
        std::vector<Layer>& top = shared_.top;
        while (!reaches_goal(depth_of_top()) && !top.back().empty() && top.back().size() < enough &&
               depth_of_top() < shared_.turns && !shared_.over) {
            Layer children;
            for (std::size_t begin = 0; begin < top.back().size();) {
                begin = expand(depth_of_top(), begin, top.back().size(), children);
            }
            top.push_back(std::move(children));
        }
        settle();
    }

    /// Takes packets until none is left or it has generated `allowance` nodes.
    void take_packets(std::uint64_t allowance) {
        const std::size_t count = shared_.top.back().size();
        const std::uint64_t start = generated_;
        std::size_t size = 1;
        while (!shared_.over && generated_ - start < allowance) {
            const std::size_t begin = shared_.next_node.fetch_add(size);
            if (begin >= count) break;
            const std::uint64_t before = generated_;
            descend(depth_of_top(), begin, std::min(begin + size, count));
            const std::uint64_t fitting = size * packet_nodes / (generated_ - before + 1);
            size = static_cast<std::size_t>(std::clamp<std::uint64_t>(fitting, 1, 4 * size));
        }
        settle();
    }

private:
    int depth_of_top() const { return static_cast<int>(shared_.top.size()) - 1; }
    const Layer& layer(int depth) const { return depth <= depth_of_top() ? shared_.top[depth] : layers_[depth]; }

    void descend(int depth, std::size_t begin, std::size_t end) {
        if (depth == shared_.turns) return;
        Layer& children = layers_[depth + 1];
        while (begin < end && !shared_.over) {
            children.clear();
            while (begin < end && children.size() < layer_size) begin = expand(depth, begin, end, children);
            if (!reaches_goal(depth + 1)) descend(depth + 1, 0, children.size());
        }
    }

    /// Expands one batch, and returns where it ended.
    std::size_t expand(int depth, std::size_t begin, std::size_t end, Layer& children) {
        end = std::min(end, begin + Expander::max_parents);
        generated_ += expander_.expand(layer(depth), begin, end, shared_.turns - depth, children);
        expanded_ += end - begin;
        if (generated_ - spent_ >= shared_.budget.slice(nodes_per_poll) && !spend()) {
            const std::lock_guard lock(shared_.mutex);
            shared_.outcome.stopped = true;
            shared_.over = true;
        }
        return end;
    }

    bool reaches_goal(int depth) {
        if (axis_with(shared_.turns - depth) != row_axis) return false;
        const Layer& nodes = layer(depth);
        const auto goal = std::ranges::find_if(
            nodes, [&](const Node& node) { return node.tiles == in_order && node.line == shared_.guide.goal_row; });
        if (goal == nodes.end()) return false;

        std::vector<int> walk(depth);
        for (const Node* node = &*goal; depth > 0; node = &layer(depth)[node->parent]) walk[--depth] = node->line;
        const std::lock_guard lock(shared_.mutex);
        shared_.outcome.walk = std::move(walk);
        shared_.over = true;
        return true;
    }

    bool spend() { return shared_.budget.spend(generated_ - std::exchange(spent_, generated_)); }

    /// Hands in the counts. A budget that ends only now has stopped nothing.
    void settle() {
        spend();
        const std::lock_guard lock(shared_.mutex);
        shared_.outcome.expanded += std::exchange(expanded_, 0);
    }

    static constexpr std::uint64_t nodes_per_poll = 1 << 13;

    Shared& shared_;
    Expander expander_;
    /// By depth; those below the top are in use.
    std::vector<Layer> layers_;
    std::uint64_t generated_ = 0;
    std::uint64_t spent_ = 0;
    std::uint64_t expanded_ = 0;
};

std::optional<Node> root_node(const Guide& guide, const Position& position, int turns) {
    const Axis axis = axis_with(turns);
    const Family family = guide.graph.family(position, axis);
    Node root{family.tiles};
    root.line = static_cast<std::uint8_t>(family.line);
    root.state = guide.automaton.start(axis, family.line, guide.graph.family(position, other(axis)).line);
    for (std::size_t view = 0; view < guide.views.size(); ++view) {
        const int spare = turns - guide.views[view].distance(guide.graph, family);
        if (spare < 0) return {};
        root.slack[view] = static_cast<std::uint8_t>(spare / 2);
    }
    return root;
}

}  // namespace

WalkOutcome search_walk(const Guide& guide, const Position& position, int turns, Budget& budget, int threads) {
    const std::optional<Node> root = root_node(guide, position, turns);
    if (!root) return {};
    Shared shared{guide, turns, budget, {{*root}}};

    const auto first = std::make_unique<Worker>(shared);
    first->grow_top(std::min(shared_nodes * std::max(threads, 1), max_layer_size / max_lines));
    first->take_packets(packet_nodes);
    if (!shared.over && shared.next_node < shared.top.back().size()) {
        run_on_threads(threads, [&](int) { std::make_unique<Worker>(shared)->take_packets(UINT64_MAX); });
    }
    return std::move(shared.outcome);
}

}  // namespace taquin::multi
