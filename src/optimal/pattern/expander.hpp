#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "optimal/pattern/node.hpp"
#include "platform/cpu.hpp"

namespace taquin {

/// A node for any views.
template <int Slots, int MaxViews>
struct alignas(32) PatternNode {
    static constexpr int max_views = MaxViews;
    using Slack = std::array<std::uint8_t, MaxViews>;

    static bool fits(const Views& views) { return views.slots.size() <= Slots && views.count <= MaxViews; }

    std::array<GroupState, Slots> groups;
    Trail trail;
    Edge edge;
    std::uint16_t moves_left;
    Slack slack;
    std::array<std::uint8_t, max_table_cells> tiles;

    void set_groups(const Root& root) {
        std::ranges::copy(root.groups, groups.begin());
        std::ranges::copy(root.position.tiles, tiles.begin());
    }
};

/// The hot loop: turns a batch of nodes into their children that stay within the bound.
///
/// Nearly every look-up misses the cache. So the work goes in stages over the whole batch, each of which prefetches
/// what the next one reads, and no branch depends on a value from a table.
template <class NodeType>
class Expander {
public:
    using Node = NodeType;

    explicit Expander(const SearchTables& tables)
        : views_(tables.views.views.data()),
          slots_(tables.views.slots.data()),
          view_count_(tables.views.count),
          automaton_(tables.automaton_states()) {}

    /// `out` may overlap the parents.
    Expansion expand(std::span<const Node> parents, int bound, Node* out) {
        const std::size_t generated = generate(parents);
        kept_ = 0;
        for (std::size_t open = generated, round = 0; open > 0; ++round) {
            move_tiles(round, open);
            locate_entries(open);
            open = prune(open);
        }
        return {generated, kept_, write_out(bound, out)};
    }

private:
    struct Child {
        const Node* parent;
        /// The views still to ask: those without slack in the low half, which go first as only they can prune.
        std::uint32_t pending;
        Edge edge;
        std::uint8_t from;
        std::uint8_t to;
        std::uint8_t tile;
        typename Node::Slack slack;
        /// By round, the moved tile's group, with its slot as the note.
        std::array<GroupState, Node::max_views> changes;
        std::size_t rounds;
    };

    /// One look-up on its way through the stages.
    struct Probe {
        const void* address;
        GroupState* change;
        std::uint8_t* slack;
        std::uint8_t from_slot;
        std::uint8_t to_slot;
        std::uint8_t free_cells;
        std::uint8_t slot;
        std::uint8_t bit;
    };

    /// As whole vectors: the compiler's own choice for this size is a slow string instruction.
    static void copy_node(const Node& from, Node& to) {
        using Chunk = char __attribute__((vector_size(32), may_alias));
#pragma GCC unroll 32
        for (std::size_t i = 0; i < sizeof(Node) / sizeof(Chunk); ++i)
            reinterpret_cast<Chunk*>(&to)[i] = reinterpret_cast<const Chunk*>(&from)[i];
    }

    /// Of many views, a subtree gives up those with much more slack than the tightest: they would seldom prune in it.
    /// Returns the others, in the form of `Child::pending`.
    static std::uint32_t choose_views(typename Node::Slack& slack, int views) {
        const int most = std::min(views > 2 ? 2 * least_slack(slack) + 1 : unused_view, unused_view - 1);
        std::uint32_t pending = 0;
        for (int view = 0; view < Node::max_views; ++view) {
            const int kept = slack[view] <= most ? 1 : 0;
            pending |= static_cast<std::uint32_t>(kept) << (slack[view] == 0 ? view : view + 16);
            slack[view] |= kept - 1;
        }
        return pending;
    }

    /// Stage 1: list the moves that the automaton allows.
    std::size_t generate(std::span<const Node> parents) {
        const AutomatonState* const automaton = automaton_;
        Child* child = children_.data();
        for (std::size_t i = 0; i < parents.size(); ++i) {
            const Node& parent = parents[i];
            copy_node(parent, parents_[i]);
            const Edge arrival = parent.edge;
            typename Node::Slack slack = parent.slack;
            const std::uint32_t pending = choose_views(slack, view_count_);
            const auto add = [&](int number) {
                const Edge edge = automaton[arrival.state()][number];
                child[number].parent = &parents_[i];
                child[number].pending = pending;
                child[number].edge = edge;
                child[number].from = edge.cell();
                child[number].to = arrival.cell();
                child[number].tile = parent.tiles[edge.cell()];
                child[number].slack = slack;
            };
            add(0), add(1), add(2);
            // Only the root has a fourth.
            if (arrival.fanout() == 4) add(3);
            child += arrival.fanout();
        }
        const std::size_t generated = child - children_.data();
        for (std::size_t i = 0; i < generated; ++i) open_[i] = &children_[i];
        return generated;
    }

    /// Stage 2, for each view: move the tile in its group's mask, and prefetch that mask's regions.
    void move_tiles(std::size_t round, std::size_t open) {
        const Views::Slot* const slots = slots_;
        const Views::View* const views = views_;
        for (std::size_t i = 0; i < open; ++i) {
            Child& child = *open_[i];
            const int number = std::countr_zero(child.pending) % 16;
            const Views::View& view = views[number];
            child.pending &= child.pending - 1;
            child.rounds = round + 1;
            const int from = view.cell[child.from];
            const int to = view.cell[child.to];
            const std::uint8_t slot = view.slot[child.tile];
            GroupState& change = child.changes[round];
            Probe& probe = probes_[i];
            const CellMask others = child.parent->groups[slot].mask ^ cell_bit(from);
            const CellMask mask = others | cell_bit(to);
            const std::uint64_t* regions = &slots[slot].lookup.regions_of(mask);
            prefetch(regions);
            change = child.parent->groups[slot];
            change.mask = mask;
            change.note = slot;
            probe.address = regions;
            probe.change = &change;
            probe.slack = &child.slack[number];
            probe.from_slot = cells_before(others, from);
            probe.to_slot = cells_before(others, to);
            probe.free_cells = from - cells_before(mask, from);
            probe.slot = slot;
        }
    }

    /// Stage 3, for each view: find the group's new entry, and prefetch it.
    void locate_entries(std::size_t open) {
        const Views::Slot* const slots = slots_;
        for (Probe& probe : std::span(probes_).first(open)) {
            const Views::Slot& slot = slots[probe.slot];
            const std::uint16_t order = slot.lookup.rotate(probe.change->order, probe.from_slot, probe.to_slot);
            const std::uint32_t layout =
                slot.lookup.layout_in(*static_cast<const std::uint64_t*>(probe.address), probe.free_cells);
            const std::uint8_t* byte = slot.bits + slot.lookup.entry(layout, order) / 8;
            prefetch(byte);
            probe.change->order = order;
            probe.address = byte;
            probe.bit = layout % 8;
        }
    }

    /// Stage 4, for each view: read the entries, and drop the children that have no slack to pay for a step away.
    std::size_t prune(std::size_t open) {
        std::size_t still_open = 0;
        std::size_t kept = kept_;
        for (std::size_t i = 0; i < open; ++i) {
            Child* const child = open_[i];
            const Probe& probe = probes_[i];
            const int distance = probe.change->distance;
            const int change = distance_change(distance, *static_cast<const std::uint8_t*>(probe.address) >> probe.bit);
            const int slack = *probe.slack - ((change + 1) >> 1);
            probe.change->distance = distance + change;
            *probe.slack = slack;
            open_[still_open] = survivors_[kept] = child;
            const std::size_t alive = slack >= 0 ? 1 : 0;
            const std::size_t asked_all = child->pending == 0 ? 1 : 0;
            still_open += alive & ~asked_all;
            kept += alive & asked_all;
        }
        kept_ = kept;
        return still_open;
    }

    /// Stage 5: make nodes of the survivors. Returns whether one is the goal.
    bool write_out(int bound, Node* out) {
        const AutomatonState* const automaton = automaton_;
        for (std::size_t i = 0; i < kept_; ++i) {
            const typename Node::Slack& slack = survivors_[i]->slack;
            // Beyond two views, the order matters too little to be worth a sum.
            promise_[i] = view_count_ == 2 ? slack[0] + slack[1] : least_slack(slack);
        }
        bool has_goal = false;
        place_by_promise(std::span(promise_).first(kept_), [&](std::size_t number, std::size_t place) {
            const Child& child = *survivors_[number];
            const Node& parent = *child.parent;
            Node& node = out[place];
            copy_node(parent, node);
            prefetch(&automaton[child.edge.state()]);
            for (std::size_t round = 0; round < child.rounds; ++round)
                node.groups[child.changes[round].note] = child.changes[round];
            node.trail = extend_trail(parent.trail, bound - parent.moves_left, child.edge.move());
            node.edge = child.edge;
            node.moves_left = parent.moves_left - 1;
            node.slack = child.slack;
            node.tiles[child.to] = child.tile;
            has_goal |= parent.moves_left - 1 == 2 * least_slack(child.slack);
        });
        return has_goal;
    }

    const Views::View* views_;
    const Views::Slot* slots_;
    int view_count_;
    const AutomatonState* automaton_;
    std::size_t kept_ = 0;
    std::array<Node, max_batch> parents_;
    std::array<Child, max_children> children_;
    /// The children that have views left to ask, and those that have passed all.
    std::array<Child*, max_children> open_;
    std::array<Child*, max_children> survivors_;
    std::array<std::uint32_t, max_children> promise_;
    std::array<Probe, max_children> probes_;
};

}  // namespace taquin
