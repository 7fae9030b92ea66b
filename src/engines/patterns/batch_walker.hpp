#pragma once

#include <cassert>

#include "engines/patterns/fringe.hpp"
#include "engines/patterns/node.hpp"
#include "platform/cpu.hpp"
#include "proof/engine.hpp"
#include "puzzle/compact_sort.hpp"

namespace taquin {

/// A depth-first search whose every step expands a batch of nodes. A trail is a path's first 31 moves.
template <class AnyExpander>
class BatchWalker final : public Walker {
public:
    using Node = typename AnyExpander::Node;

    BatchWalker(const SearchTables& tables, const Position& position)
        : views_(tables.views), root_(views_, position), expander_(tables) {}

    const Position& position() const { return root_.position; }
    int lower_bound() const override { return root_.bound; }

    Iteration search(int bound, Packet packet, Budget& budget) override {
        const std::uint64_t expanded_before = expanded_;
        // With more views, a node has given up those that a higher bound would keep. With smaller groups, few
        // iterations would fit.
        const bool keeps_fringe =
            packet == Packet{} && views_.count <= 2 && std::ssize(views_.slots) <= 2 * views_.count;
        const bool resumes = keeps_fringe && fringe_.is_whole() && bound == bound_ + 2;
        if (resumes) {
            start_from_fringe();
        } else {
            start(root_, bound);
        }
        if (keeps_fringe) fringe_.clear();
        std::uint64_t generated = enter(packet);
        while (!done()) {
            generated += with_best_instructions([&] { return run(budget.slice(16384)); });
            if (done() || !budget.spend(std::exchange(generated, 0))) break;
        }
        budget.spend(generated);
        if (goal_ || size_ > 0) fringe_.give_up();
        return result(done() ? Iteration::Result::none : Iteration::Result::stopped, expanded_before, budget);
    }

    std::vector<Subtree> cut(int bound, std::size_t count) override {
        // A subtree's cost follows its slack, so cut where the slack has fallen to a common level.
        std::vector<Subtree> cuts;
        start(root_, bound);
        for (int level = (bound_ - root_.bound) / 2 - 1; level >= 0 && cuts.size() < count; --level) {
            cuts.clear();
            start(root_, bound);
            const auto take = [&](const Node& node) {
                if (node.least_slack() > level && bound_ - node.moves_left < trail_moves) return false;
                cuts.push_back({node.trail, bound_ - node.moves_left});
                return true;
            };
            with_best_instructions([&] { descend_until(take); });
        }
        compact_sort(cuts, &Subtree::trail);
        return cuts;
    }

    /// For another searcher to go on from: calls `visit` on the first nodes of the packet's paths that have at most
    /// `most_slack`, until it returns false. The result is `none` unless the goal comes before them.
    template <class Visit>
    Iteration open(int bound, Packet packet, int most_slack, Budget& budget, Visit visit) {
        const std::uint64_t expanded_before = expanded_;
        bool goes_on = true;
        const auto take = [&](const Node& node) {
            if (goal_ || !goes_on) return true;
            if (node.least_slack() > most_slack) return false;
            goes_on = visit(node);
            return true;
        };
        start(root_, bound);
        const std::uint64_t generated = enter(packet);
        budget.spend(generated + descend_until(take));
        return result(Iteration::Result::none, expanded_before, budget);
    }

    /// A node only remembers its first moves. The rest is found again from where they end, which costs little.
    /// Empty if there is no such rest.
    Path path_of(Trail trail, int length, Budget& budget) {
        Path path;
        for (Position position = root_.position;; trail = goal_->trail, length = bound_ - goal_->moves_left) {
            for (int step = 0; step < std::min(length, trail_moves); ++step) {
                path.push_back(trail_move(trail, step));
                position.apply(path.back());
            }
            if (length <= trail_moves) return path;
            const Root rest(views_, position);
            if (rest.bound > length - trail_moves) return {};
            start(rest, length - trail_moves);
            budget.spend(with_best_instructions([&] { return run(~std::uint64_t{0}); }));
            if (!goal_) return {};
        }
    }

private:
    bool done() const { return goal_ || size_ == 0; }

    Iteration result(Iteration::Result without_goal, std::uint64_t expanded_before, Budget& budget) {
        Iteration iteration{without_goal};
        if (goal_) iteration = {Iteration::Result::found, path_of(goal_->trail, bound_ - goal_->moves_left, budget)};
        iteration.expanded = expanded_ - expanded_before;
        return iteration;
    }

    void start(const Root& root, int bound) {
        assert(bound >= root.bound);
        // A node counts in bytes. No board of that size needs nearly so many moves.
        bound = std::min(bound, root.position.shape.cells() <= 16 ? 250 : 500);
        bound_ = bound - (bound - root.bound) % 2;
        Node node{};
        node.set_root(root, bound_);
        node.edge = first_edge(root.position.shape, root.position.blank);
        node.moves_left = bound_;
        size_ = 0;
        fringe_.give_up();
        is_from_fringe_ = false;
        make_room(max_children);
        stack_[size_++] = node;
        goal_ = is_goal(node) ? std::optional(node) : std::nullopt;
    }

    void start_from_fringe() {
        bound_ += 2;
        is_from_fringe_ = true;
        make_room(fringe_.size());
        fringe_.carry_over(stack_.get());
        size_ = fringe_.size();
    }

    void make_room(std::size_t nodes) {
        if (size_ + nodes <= capacity_) return;
        capacity_ = 2 * (size_ + nodes);
        auto larger = std::make_unique_for_overwrite<Node[]>(capacity_);
        std::copy_n(stack_.get(), size_, larger.get());
        stack_ = std::move(larger);
    }

    /// Replaces the top nodes by their children. Returns how many were generated.
    std::size_t expand_top(std::size_t count) {
        make_room(max_children);
        size_ -= count;
        Node* const top = &stack_[size_];
        if (fringe_.is_whole()) fringe_.record({top, count});
        const auto result = expander_.expand({top, count}, bound_, top);
        if (result.has_goal) goal_ = *std::find_if(top, top + result.kept, is_goal<Node>);
        // The last iteration has expanded those with slack.
        size_ += is_from_fringe_ ? Fringe<Node>::keep_without_slack({top, result.kept}, top) : result.kept;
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
            generated += expand_top(std::min(size_, orderly_batch(expanded_)));
        } while (!done() && generated < nodes);
        return generated;
    }

    /// Empties the stack, expanding each node that `take` does not.
    template <class Take>
    std::uint64_t descend_until(Take take) {
        std::uint64_t generated = 0;
        for (std::size_t first = 0;;) {
            size_ = std::remove_if(&stack_[first], &stack_[size_], take) - stack_.get();
            if (size_ == 0) return generated;
            first = size_ - std::min(size_, max_batch);
            generated += expand_top(size_ - first);
        }
    }

    const Views& views_;
    const Root root_;
    AnyExpander expander_;
    int bound_ = 0;
    std::unique_ptr<Node[]> stack_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
    std::uint64_t expanded_ = 0;
    std::optional<Node> goal_;
    Fringe<Node> fringe_;
    bool is_from_fringe_ = false;
};

}  // namespace taquin
