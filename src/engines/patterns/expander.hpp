#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "engines/patterns/node.hpp"
#include "engines/patterns/slack.hpp"
#include "platform/cpu.hpp"

namespace taquin {

/// A node for any views.
template <int Slots, int MaxViews>
struct alignas(32) PatternNode {
    static bool fits(const Views& views) { return views.slots.size() <= Slots && views.count <= MaxViews; }

    Slack<MaxViews> slack;
    Trail trail;
    Edge edge;
    /// The views in which the last move led away from the goal.
    ViewSet strayed;
    std::uint16_t moves_left;
    std::uint8_t least;
    std::array<std::uint8_t, max_table_cells> tiles;
    std::array<GroupState, Slots> groups;

    int least_slack() const { return least; }

    void set_root(const Root& root, int bound) {
        slack.fill(unused_view);
        for (int view = 0; view < std::ssize(root.bounds); ++view) slack.set(view, (bound - root.bounds[view]) / 2);
        least = slack.least();
        std::ranges::copy(root.groups, groups.begin());
        std::ranges::copy(root.position.tiles, tiles.begin());
    }
};

using WideNode = PatternNode<Views::max_slots, Views::max_views>;

/// The hot loop: turns nodes into their children that stay within the bound.
///
/// In each round a child looks up one group of the moved tile, until it is pruned or has none left. New children take
/// the places of those that leave, so every round is full. A round goes in stages over all of them, each of which
/// prefetches what the next one reads, and no branch depends on a value from a table.
template <class NodeType>
class Expander {
public:
    using Node = NodeType;

    explicit Expander(const SearchTables& tables) : views_(tables.views), automaton_(tables.automaton_states()) {
        clear();
    }

    /// Forgets the children that are under way.
    void clear() {
        for (std::size_t i = 0; i < children_.size(); ++i) unused_[i] = &children_[i];
        unused_count_ = children_.size();
        asking_ = waiting_ = kept_ = 0;
    }

    bool is_empty() const { return asking_ == 0; }

    /// How many parents the next call should bring.
    std::size_t appetite(std::uint64_t expanded) const {
        if (keeps_order()) return orderly_batch(expanded);
        // With more, the children would not fit the processor's first cache.
        constexpr std::size_t steady_batch = 16;
        return std::min(steady_batch, (std::max<std::size_t>(unused_count_, 1) - 1) / 3);
    }

    /// Runs one round, or with `whole` as many as leave no child under way. `out` may overlap the parents.
    Expansion expand(std::span<const Node> parents, int bound, Node* out, bool whole) {
        const std::size_t generated = generate(parents, bound);
        do {
            read_entries();
            move_tiles();
            locate_entries();
            prefetch_entries();
        } while ((whole || keeps_order()) && !is_empty());
        const bool has_goal = write_out(out);
        return {generated, std::exchange(kept_, 0), has_goal};
    }

private:
    /// The slots that a child has yet to look up. Those in the low half go first: they belong to a view without slack,
    /// so only they can prune.
    using Pending = std::uint64_t;
    static constexpr int half = 32;

    struct Task {
        Node* child;
        Pending pending;
    };

    /// What the children of one parent have in common.
    struct Brood {
        decltype(Node::slack) slack;
        Pending pending;
        ViewSet tight;
    };

    /// Few views make for short searches, which gain more from the best order in their last iteration than from full
    /// rounds.
    bool keeps_order() const { return views_.count <= 2; }

    /// As whole vectors: the compiler's own choice for this size is a slow string instruction.
    static void copy_node(const Node& from, Node& to) {
        using Chunk = char __attribute__((vector_size(32), may_alias));
#pragma GCC unroll 32
        for (std::size_t i = 0; i < sizeof(Node) / sizeof(Chunk); ++i)
            reinterpret_cast<Chunk*>(&to)[i] = reinterpret_cast<const Chunk*>(&from)[i];
    }

    void choose_views(const Node& parent, Brood& brood) const {
        brood.tight = parent.slack.at_most(0);
        const SlotSet first = views_.slots_of(brood.tight);
        const int useful = useful_slack(parent.least, std::popcount(first));
        const int most = std::min(keeps_order() ? unused_view : useful, unused_view - 2);
        brood.slack = parent.slack;
        brood.slack.give_up_above(most);
        brood.pending = first | Pending{views_.slots_of(parent.slack.at_most(most)) ^ first} << half;
    }

    /// Makes the moves that the automaton allows, and gives each child a task.
    std::size_t generate(std::span<const Node> parents, int bound) {
        const AutomatonState* const automaton = automaton_;
        const Views& views = views_;
        std::array<Brood, max_batch> broods;
        std::array<Edge, max_children + 4> edges;
        std::array<std::uint8_t, max_children + 4> parent_of;
        std::size_t count = 0;
        for (std::size_t number = 0; number < parents.size(); ++number) {
            const Edge arrival = parents[number].edge;
            choose_views(parents[number], broods[number]);
            std::copy_n(automaton[arrival.state()].begin(), 4, &edges[count]);
            std::fill_n(&parent_of[count], 4, number);
            count += arrival.fanout();
        }
        Node* const* const unused = &unused_[unused_count_ -= count];
        Node** freed = &unused_[unused_count_];
        Task* task = tasks_[1 - turn_].data();
        Node** survivor = survivors_.data();
        for (std::size_t i = 0; i < count; ++i) {
            const Node& parent = parents[parent_of[i]];
            const Brood& brood = broods[parent_of[i]];
            const Edge edge = edges[i];
            const std::uint8_t moved = parent.tiles[edge.cell()];
            const Views::Tile& tile = views.tiles[moved];
            const ViewSet strayed = tile.left_out_by & -static_cast<ViewSet>(tile.strays(edge));
            const Pending pending = brood.pending & (tile.slots | Pending{tile.slots} << half);
            const std::size_t alive = (strayed & brood.tight) == 0 ? 1 : 0;
            const std::size_t goes_on = alive & (pending != 0 ? 1 : 0);

            Node& child = *unused[i];
            copy_node(parent, child);
            child.slack = brood.slack;
            child.trail = extend_trail(parent.trail, bound - parent.moves_left, edge.move());
            child.edge = edge;
            child.strayed = strayed;
            child.moves_left = parent.moves_left - 1;
            child.tiles[parent.edge.cell()] = moved;
            *task = {&child, pending};
            *freed = *survivor = &child;
            task += goes_on;
            freed += 1 - goes_on;
            survivor += alive - goes_on;
        }
        waiting_ = task - tasks_[1 - turn_].data();
        unused_count_ = freed - unused_.data();
        kept_ = survivor - survivors_.data();
        return count;
    }

    /// Stage 1: move the tile in the next group, and prefetch the new mask's regions.
    void move_tiles() {
        const Views& views = views_;
        const Views::Slot* const slots = views.slots.data();
        const Views::Step* const steps = views.steps.data();
        const Task* const tasks = tasks_[turn_].data();
        for (std::size_t i = 0, count = asking_; i < count; ++i) {
            Node& child = *tasks[i].child;
            const std::size_t slot = std::countr_zero(tasks[i].pending) % half;
            const Views::Step& step = steps[views.first_step[slot] + child.edge.step()];
            GroupState& group = child.groups[slot];
            const CellMask mask = group.mask ^ step.cells;
            const int from_slot = cells_before(group.mask, step.from);
            const int to_slot = cells_before(mask, step.to);
            const std::uint64_t* regions = &slots[slot].lookup.regions_of(mask);
            prefetch(regions);
            addresses_[i] = regions;
            rotations_[i] = GroupIndex::rotation_number(from_slot, to_slot);
            places_[i] = step.cells_before_blank - from_slot;
            slots_[i] = slot;
            group.mask = mask;
        }
    }

    /// Stage 2: find the group's new entry.
    void locate_entries() {
        const Views::Slot* const slots = views_.slots.data();
        const Task* const tasks = tasks_[turn_].data();
        for (std::size_t i = 0, count = asking_; i < count; ++i) {
            const Views::Slot& slot = slots[slots_[i]];
            GroupState& group = tasks[i].child->groups[slots_[i]];
            const std::uint16_t order = slot.lookup.rotate(group.order, rotations_[i]);
            const std::uint32_t layout =
                slot.lookup.layout_in(*static_cast<const std::uint64_t*>(addresses_[i]), places_[i]);
            group.order = order;
            addresses_[i] = slot.bits + slot.lookup.entry(layout, order) / 8;
            places_[i] = layout % 8;
        }
    }

    /// Stage 3 stands alone, as a prefetch that misses the TLB holds up the instructions behind it: only in a short
    /// loop do many such misses overlap.
    void prefetch_entries() const {
        for (const void* address : std::span(addresses_).first(asking_)) prefetch(address);
    }

    /// Stage 4, in the next round: read the entries, and drop the children that have no slack to pay for a step away.
    void read_entries() {
        const ViewSet* const views_of = views_.views_of.data();
        const Task* const tasks = tasks_[turn_].data();
        turn_ = 1 - turn_;
        Task* next = &tasks_[turn_][std::exchange(waiting_, 0)];
        Node** freed = &unused_[unused_count_];
        Node** survivor = &survivors_[kept_];
        for (std::size_t i = 0, count = asking_; i < count; ++i) {
            const auto [child, pending] = tasks[i];
            const std::size_t slot = slots_[i];
            std::uint8_t& distance = child->groups[slot].distance;
            const int change =
                distance_change(distance, *static_cast<const std::uint8_t*>(addresses_[i]) >> places_[i]);
            const std::uint32_t away = -change >> 1;
            const std::size_t alive = (away & static_cast<std::uint32_t>(pending)) == 0 ? 1 : 0;
            const Pending rest = pending & (pending - 1);
            const std::size_t goes_on = alive & (rest != 0 ? 1 : 0);
            distance += change;
            child->strayed |= views_of[slot] & away;
            *next = {child, rest};
            *freed = *survivor = child;
            next += goes_on;
            freed += 1 - goes_on;
            survivor += alive - goes_on;
        }
        asking_ = next - tasks_[turn_].data();
        unused_count_ = freed - unused_.data();
        kept_ = survivor - survivors_.data();
    }

    /// Returns whether one of the survivors is the goal.
    bool write_out(Node* out) {
        const AutomatonState* const automaton = automaton_;
        const bool two_views = views_.count == 2;
        const std::size_t kept = kept_;
        std::array<std::uint32_t, max_children> promise;
        bool has_goal = false;
        for (std::size_t i = 0; i < kept; ++i) {
            Node& child = *survivors_[i];
            prefetch(&automaton[child.edge.state()]);
            auto slack = child.slack;
            slack.spend(child.strayed);
            const int least = slack.least();
            child.slack = slack;
            child.least = least;
            // Beyond two views, the order matters too little to be worth a sum.
            promise[i] = two_views ? slack[0] + slack[1] : least;
            has_goal |= child.moves_left == 2 * least;
        }
        place_by_promise(std::span(promise).first(kept),
                         [&](std::size_t number, std::size_t place) { copy_node(*survivors_[number], out[place]); });
        return has_goal;
    }

    /// With room for a write that is not counted.
    template <class T>
    using Column = std::array<T, max_children + 1>;

    const Views& views_;
    const AutomatonState* automaton_;

    /// In turns: the tasks whose look-ups are under way, and those that wait for the next round.
    std::array<Column<Task>, 2> tasks_;
    std::size_t turn_ = 0;
    std::size_t asking_ = 0;
    std::size_t waiting_ = 0;

    // By task, its look-up on the way through the stages.
    Column<const void*> addresses_;
    Column<std::uint32_t> slots_;
    Column<std::uint32_t> rotations_;
    Column<std::uint32_t> places_;

    alignas(64) std::array<Node, max_children> children_;
    /// A stack, so that the same few children stay in the processor's cache. Survivors are on it too: they are
    /// written out before their places are needed.
    Column<Node*> unused_;
    std::size_t unused_count_ = 0;
    Column<Node*> survivors_;
    std::size_t kept_ = 0;
};

}  // namespace taquin
