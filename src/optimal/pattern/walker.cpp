#include "optimal/pattern/walker.hpp"

#include <cassert>

#include "optimal/pattern/expander.hpp"
#include "optimal/pattern/lane_expander.hpp"

namespace taquin {

Root::Root(const Views& views, Position start)
    : position(std::move(start)), bounds(views.count, manhattan_distance(position)) {
    groups.reserve(views.sources.size());
    Symmetry symmetry;
    Position image = position;
    for (std::size_t slot = 0; slot < views.sources.size(); ++slot) {
        const Views::Source& source = views.sources[slot];
        if (std::exchange(symmetry, source.symmetry) != source.symmetry) image = symmetry(position);
        groups.push_back(source.table.locate(image));
        const int excess = groups.back().distance - manhattan_distance(position, source.group);
        for (ViewSet rest = views.views_of[slot]; rest != 0; rest &= rest - 1) bounds[std::countr_zero(rest)] += excess;
    }
    bound = std::ranges::max(bounds);
}

namespace {

template <class Expander>
class BatchWalker final : public Walker {
public:
    using Node = typename Expander::Node;

    explicit BatchWalker(const SearchTables& tables) : views_(tables.views), expander_(tables) {}

    Iteration search(const Root& root, int bound, Packet packet, Budget& budget, PacketSource* source) override {
        Iteration iteration{Iteration::Result::none};
        const std::uint64_t expanded_before = expanded_;
        start(root, bound);
        std::uint64_t generated = enter(packet);
        while (!done()) {
            const std::uint64_t poll_interval = budget.slice(16384);
            generated += with_best_instructions([&] { return run(poll_interval); });
            if (done()) break;
            if (!budget.spend(std::exchange(generated, 0)) || (source != nullptr && source->closed())) {
                iteration.result = Iteration::Result::stopped;
                break;
            }
        }
        if (goal_) {
            iteration.result = Iteration::Result::found;
            generated += recover_path(root.position, bound, iteration.path);
        }
        budget.spend(generated);
        iteration.expanded = expanded_ - expanded_before;
        return iteration;
    }

    std::vector<Subtree> cut(const Root& root, int bound, std::size_t count) override {
        // A subtree's cost follows its slack, so cut where the slack has fallen to a common level.
        std::vector<Subtree> cuts;
        for (int level = (bound - root.bound) / 2 - 1; level >= 0 && cuts.size() < count; --level) {
            cuts.clear();
            start(root, bound);
            with_best_instructions([&] { collect(bound, level, cuts); });
        }
        std::ranges::sort(cuts, {}, &Subtree::trail);
        return cuts;
    }

private:
    bool done() const { return goal_ || (size_ == 0 && expander_.is_empty()); }

    void start(const Root& root, int bound) {
        assert(bound >= root.bound && (bound - root.bound) % 2 == 0);
        Node node{};
        node.set_root(root, bound);
        node.edge = first_edge(root.position.shape, root.position.blank);
        node.moves_left = bound;
        bound_ = bound;
        size_ = 0;
        expander_.clear();
        make_room();
        stack_[size_++] = node;
        goal_ = is_goal(node) ? std::optional(node) : std::nullopt;
    }

    void make_room() {
        if (size_ + max_children <= capacity_) return;
        capacity_ = 2 * (size_ + max_children);
        auto larger = std::make_unique_for_overwrite<Node[]>(capacity_);
        std::copy_n(stack_.get(), size_, larger.get());
        stack_ = std::move(larger);
    }

    /// Replaces the top nodes by their children. Returns how many were generated.
    std::size_t expand_top(std::size_t count, bool whole = true) {
        make_room();
        size_ -= count;
        Node* const top = &stack_[size_];
        const auto result = expander_.expand({top, count}, bound_, top, whole);
        if (result.has_goal) goal_ = *std::find_if(top, top + result.kept, is_goal<Node>);
        size_ += result.kept;
        expanded_ += count;
        return result.generated;
    }

    /// Walks down both edges of the packet, and leaves on the stack the subtrees between them.
    std::uint64_t enter(Packet packet) {
        if (packet == Packet{}) return 0;
        std::uint64_t generated = 0;
        std::size_t on_edge = 1;
        for (int depth = 1; on_edge > 0 && !goal_; ++depth) {
            const auto subtree = [&](const Node& node) { return Packet{node.trail, node.trail + trail_span(depth)}; };
            const std::size_t inside = size_ - on_edge;
            generated += expand_top(on_edge);
            Node* const children = &stack_[inside];
            Node* const end = std::remove_if(children, &stack_[size_],
                                             [&](const Node& node) { return !packet.overlaps(subtree(node)); });
            on_edge =
                end - std::partition(children, end, [&](const Node& node) { return packet.contains(subtree(node)); });
            size_ = end - stack_.get();
        }
        return generated;
    }

    std::uint64_t run(std::uint64_t nodes) {
        std::uint64_t generated = 0;
        do {
            const std::size_t batch = expander_.appetite(expanded_);
            generated += expand_top(std::min(size_, batch), false);
        } while (!done() && generated < nodes);
        return generated;
    }

    void collect(int bound, int level, std::vector<Subtree>& cuts) {
        while (size_ > 0) {
            const std::size_t first = size_ - std::min(size_, max_batch);
            expand_top(size_ - first);
            const auto is_cut = [&](const Node& node) {
                if (node.least_slack() > level && bound - node.moves_left < trail_moves) return false;
                cuts.push_back({node.trail, bound - node.moves_left});
                return true;
            };
            size_ = std::remove_if(&stack_[first], &stack_[size_], is_cut) - stack_.get();
        }
    }

    /// A node only remembers its first moves. The rest is found again from where they end, which costs little.
    std::uint64_t recover_path(Position position, int bound, Path& path) {
        std::uint64_t generated = 0;
        for (;;) {
            const int length = bound - goal_->moves_left;
            for (int step = 0; step < std::min(length, trail_moves); ++step) {
                path.push_back(trail_move(goal_->trail, step));
                position.apply(path.back());
            }
            if (length <= trail_moves) return generated;
            bound = length - trail_moves;
            start(Root(views_, position), bound);
            generated += with_best_instructions([&] { return run(~std::uint64_t{0}); });
            assert(goal_);
        }
    }

    const Views& views_;
    Expander expander_;
    int bound_ = 0;
    std::unique_ptr<Node[]> stack_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
    std::uint64_t expanded_ = 0;
    std::optional<Node> goal_;
};

}  // namespace

std::unique_ptr<Walker> Walker::make(const SearchTables& tables) {
#ifdef TAQUIN_X86
    if (tables.lanes) return std::make_unique<BatchWalker<LaneExpander>>(tables);
#endif
    using SmallNode = PatternNode<8, 16>;
    if (SmallNode::fits(tables.views)) return std::make_unique<BatchWalker<Expander<SmallNode>>>(tables);
    return std::make_unique<BatchWalker<Expander<PatternNode<Views::max_slots, Views::max_views>>>>(tables);
}

}  // namespace taquin
