#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

#include "optimal/pattern/node.hpp"
#include "platform/cpu.hpp"

namespace taquin {

/// A node for any views.
template <int Cells, int Slots, int MaxViews>
struct alignas(32) PatternNode {
    static constexpr int max_views = MaxViews;
    using Slack = std::array<std::uint8_t, MaxViews>;

    static bool fits(Shape shape, const Views& views) {
        return shape.cells() <= Cells && views.slots.size() <= Slots && views.count <= MaxViews;
    }

    std::array<GroupState, Slots> groups;
    Trail trail;
    Edge edge;
    std::uint16_t moves_left;
    Slack slack;
    std::array<std::uint8_t, Cells> tiles;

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
        : ring_(tables.views.ring.data()),
          slots_(tables.views.slots.data()),
          view_count_(tables.views.count),
          automaton_(tables.automaton_states()) {}

    /// `out` may overlap the parents.
    Expansion expand(std::span<const Node> parents, int bound, Node* out) {
        const std::size_t generated = generate(parents);
        std::size_t alive = generated;
        for (std::size_t i = 0; i < alive; ++i) alive_[i] = &children_[i];
        for (int round = 0; round < view_count_; ++round) {
            move_tiles(round, alive);
            locate_entries(alive);
            alive = prune(alive);
        }
        return {generated, alive, write_out(alive, bound, out)};
    }

private:
    struct Child {
        const Node* parent;
        /// The views in the order to ask them.
        const Views::View* views;
        Edge edge;
        std::uint8_t from;
        std::uint8_t to;
        std::uint8_t tile;
        typename Node::Slack slack;
        /// By round, the moved tile's group, with its slot as the note.
        std::array<GroupState, Node::max_views> changes;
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

    /// Stage 1: list the moves that the automaton allows.
    std::size_t generate(std::span<const Node> parents) {
        const int views = view_count_;
        const Views::View* const ring = ring_;
        const AutomatonState* const automaton = automaton_;
        Child* child = children_.data();
        for (std::size_t i = 0; i < parents.size(); ++i) {
            const Node& parent = parents[i];
            parents_[i] = parent;
            // The view with the least slack goes first: if it prunes, the others are never read.
            unsigned tightest = ~0U;
            for (int view = 0; view < views; ++view)
                tightest = std::min<unsigned>(tightest, parent.slack[view] << 8 | view);
            const Edge arrival = parent.edge;
            const typename Node::Slack slack = parent.slack;
            const auto add = [&](int number) {
                const Edge edge = automaton[arrival.state()][number];
                child[number].parent = &parents_[i];
                child[number].views = ring + tightest % 256;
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
        return child - children_.data();
    }

    /// Stage 2, for each view: move the tile in its group's mask, and prefetch that mask's regions.
    void move_tiles(int round, std::size_t alive) {
        const Views::Slot* const slots = slots_;
        for (std::size_t i = 0; i < alive; ++i) {
            Child& child = *alive_[i];
            const Views::View& view = child.views[round];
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
            probe.slack = &child.slack[view.number];
            probe.from_slot = cells_before(others, from);
            probe.to_slot = cells_before(others, to);
            probe.free_cells = from - cells_before(mask, from);
            probe.slot = slot;
        }
    }

    /// Stage 3, for each view: find the group's new entry, and prefetch it.
    void locate_entries(std::size_t alive) {
        const Views::Slot* const slots = slots_;
        for (Probe& probe : std::span(probes_).first(alive)) {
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
    std::size_t prune(std::size_t alive) {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < alive; ++i) {
            const Probe& probe = probes_[i];
            const int distance = probe.change->distance;
            const int change = distance_change(distance, *static_cast<const std::uint8_t*>(probe.address) >> probe.bit);
            const int slack = *probe.slack - ((change + 1) >> 1);
            probe.change->distance = distance + change;
            *probe.slack = slack;
            alive_[kept] = alive_[i];
            kept += slack >= 0 ? 1 : 0;
        }
        return kept;
    }

    /// Stage 5: make nodes of the survivors. Returns whether one is the goal.
    bool write_out(std::size_t alive, int bound, Node* out) {
        const int views = view_count_;
        const AutomatonState* const automaton = automaton_;
        for (std::size_t i = 0; i < alive; ++i) {
            const typename Node::Slack& slack = alive_[i]->slack;
            // Scaled to two views, to keep the sums within the sort's few levels.
            slack_sums_[i] = std::accumulate(slack.begin(), slack.end(), 0U) * sum_scale_ / 256;
        }
        bool has_goal = false;
        place_by_promise(std::span(slack_sums_).first(alive), [&](std::size_t number, std::size_t place) {
            const Child& child = *alive_[number];
            const Node& parent = *child.parent;
            Node& node = out[place] = parent;
            prefetch(&automaton[child.edge.state()]);
            for (int round = 0; round < views; ++round) node.groups[child.changes[round].note] = child.changes[round];
            // Moves past the trail's end are shifted out of it.
            const int depth = std::min(bound - parent.moves_left, trail_moves);
            node.trail = parent.trail + (static_cast<Trail>(child.edge.move()) * trail_span(1) >> (2 * depth));
            node.edge = child.edge;
            node.moves_left = parent.moves_left - 1;
            node.slack = child.slack;
            node.tiles[child.to] = child.tile;
            has_goal |= parent.moves_left - 1 == 2 * child.slack[0];
        });
        return has_goal;
    }

    const Views::View* ring_;
    const Views::Slot* slots_;
    int view_count_;
    const AutomatonState* automaton_;
    unsigned sum_scale_ = 512 / std::max(view_count_, 2);
    std::array<Node, max_batch> parents_;
    std::array<Child, max_children> children_;
    std::array<Child*, max_children> alive_;
    std::array<std::uint32_t, max_children> slack_sums_;
    std::array<Probe, max_children> probes_;
};

}  // namespace taquin
