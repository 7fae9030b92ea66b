#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "engines/patterns/look_ups.hpp"
#include "engines/patterns/node.hpp"
#include "engines/patterns/slack.hpp"
#include "platform/cpu.hpp"

namespace taquin {

/// A node for any views.
struct alignas(64) PatternNode {
    Slack slack;
    TileCells cells;
    /// By cell, but for the blank's.
    std::array<std::uint8_t, 32> tiles;
    Trail trail;
    Edge edge;
    /// Bits 0 and 1 of each slot's distance.
    SlotSet distance_low;
    SlotSet distance_high;
    std::uint16_t moves_left;
    std::uint8_t least;

    int least_slack() const { return least; }

    void raise_bound() {
        moves_left += 2;
        ++least;
        slack.raise();
    }

    void set_root(const Root& root, int bound) {
        slack.fill(unused_view);
        for (int view = 0; view < std::ssize(root.bounds); ++view) slack.set(view, (bound - root.bounds[view]) / 2);
        least = (bound - root.bound) / 2;
        cells.fill(no_tile);
        for (std::uint8_t cell = 0; const int tile : root.position.tiles) {
            tiles[cell] = tile;
            cells[tile] = cell++;
        }
        for (int slot = 0; const GroupState& group : root.groups) {
            distance_low |= (group.distance & 1U) << slot;
            distance_high |= (group.distance >> 1 & 1U) << slot++;
        }
    }
};

/// The hot loop: turns nodes into their children that stay within the bound.
///
/// A tile that leaves its goal cell behind nearly always does so in its groups too, so one look-up mostly prunes such a
/// child. All other children look up all groups of the moved tile at once.
template <class With = PlainInstructions>
class Expander {
public:
    using Node = PatternNode;

    explicit Expander(const SearchTables& tables)
        : views_(tables.views), automaton_(tables.automaton_states()), look_ups_(views_) {}

    /// `out` may overlap the parents.
    Expansion expand(std::span<const Node> parents, int bound, Node* out) {
        return With::run([&] { return expand_in_stages(parents, bound, out); });
    }

private:
    using Children = std::array<std::uint8_t, max_children>;

    /// What the children of one parent have in common.
    struct alignas(64) Brood {
        Slack slack;
        /// The views with the least slack.
        ViewSet least;
        /// The views without slack, and their slots: only they can prune.
        ViewSet tight;
        SlotSet tight_slots;
        /// Those of all views that are not given up.
        SlotSet slots;
        /// For each slot, the stored bit that means a step down.
        SlotSet nearer;
    };

    Expansion expand_in_stages(std::span<const Node> parents, int bound, Node* out) {
        const std::size_t generated = list_moves(parents);
        for (std::size_t number = 0; number < parents.size(); ++number) choose_views(parents[number], broods_[number]);
        const auto [sure, doubted] = sort_moves(parents.data(), generated);
        make_children(parents.data(), std::span(alive_).first(sure + doubted));

        std::size_t asked = 0;
        for (const std::uint8_t child : std::span(doubted_).first(doubted))
            asked = look_ups_.ask_lowest(asked, child, decisive_[child]);
        asked = ask_the_rest(std::span(sure_).first(sure), asked);
        look_ups_.answer_first(doubted, asked);
        look_ups_.answer_the_rest(ask_the_rest(std::span(doubted_).first(prune(doubted_, doubted)), asked));

        const std::size_t alive = prune(alive_, sure + doubted);
        return {generated, alive, write_out(parents.data(), alive, bound, out)};
    }

    void find_tight(const Node& parent, Brood& brood) const {
        brood.least = With::at_most(parent.slack, parent.least);
        brood.tight = parent.least == 0 ? brood.least : 0;
        brood.tight_slots = With::slots_of(views_, brood.tight);
    }

    /// Apart from `find_tight`, since the processor overlaps short chains of work better.
    void choose_views(const Node& parent, Brood& brood) const {
        const int useful = useful_slack(parent.least, std::popcount(brood.tight_slots));
        const int most = std::min(views_.count <= 2 ? unused_view : useful, unused_view - 2);
        brood.slots = With::slots_of(views_, With::at_most(parent.slack, most));
        With::give_up_above(parent.slack, most, brood.slack);
        // As in `distance_change`: a step up stores bit 1 of one more than the distance.
        brood.nearer = ~(parent.distance_low ^ parent.distance_high);
    }

    /// Lists the moves that the automaton allows.
    std::size_t list_moves(std::span<const Node> parents) {
        const AutomatonState* const automaton = automaton_;
        std::size_t count = 0;
        for (std::size_t number = 0; number < parents.size(); ++number) {
            const Edge arrival = parents[number].edge;
            find_tight(parents[number], broods_[number]);
            std::copy_n(automaton[arrival.state()].begin(), 4, &edges_[count]);
            std::fill_n(&parent_of_[count], 4, number);
            count += arrival.fanout();
        }
        return count;
    }

    /// Keeps the moves that Manhattan distance allows. Those whose tile strays in a group that can prune are *doubted*,
    /// and the others *sure*. Returns how many are sure and doubted.
    std::pair<std::size_t, std::size_t> sort_moves(const Node* parents, std::size_t moves) {
        const Views::Tile* const tiles = views_.tiles.data();
        std::size_t count = 0;
        std::size_t doubted = 0;
        for (std::size_t child = 0; child < moves; ++child) {
            const std::size_t parent = parent_of_[child];
            const Brood& brood = broods_[parent];
            const Edge edge = edges_[child];
            const std::uint8_t moved = parents[parent].tiles[edge.cell()];
            const Views::Tile& tile = tiles[moved];
            const std::uint32_t strays = -static_cast<std::uint32_t>(tile.strays(edge));
            const ViewSet strayed = tile.left_out_by & strays;
            const std::uint32_t alive = (strayed & brood.tight) == 0 ? 1 : 0;
            const SlotSet doubtful = tile.slots & brood.tight_slots & strays & -alive;
            slots_[child] = tile.slots & brood.slots;
            strayed_[child] = strayed;
            decisive_[child] = doubtful & -doubtful;
            moved_[child] = moved;
            alive_[count] = sure_[count - doubted] = doubted_[doubted] = child;
            count += alive;
            doubted += doubtful != 0 ? 1 : 0;
        }
        return {count - doubted, doubted};
    }

    void make_children(const Node* parents, std::span<const std::uint8_t> children) {
        const std::size_t home = views_.home;
        for (const std::size_t child : children) {
            const std::size_t parent = parent_of_[child];
            const int from = edges_[child].cell();
            const int to = parents[parent].edge.cell();
            const std::size_t moved = moved_[child];
            away(child) = broods_[parent].nearer;
            TileCells& cells = look_ups_.board(child);
            copy_vectors(parents[parent].cells, cells);
            cells[moved] = to;
            cells[home] = from;
        }
    }

    /// The slots in which the move led away from the goal, of those that have been looked up.
    SlotSet& away(std::size_t child) { return look_ups_.bits(child); }

    /// Drops the children that have no slack to pay for a step away.
    std::size_t prune(Children& children, std::size_t count) {
        std::size_t kept = 0;
        for (const std::uint8_t child : std::span(children).first(count)) {
            children[kept] = child;
            kept += (away(child) & decisive_[child]) == 0 ? 1 : 0;
        }
        return kept;
    }

    /// All slots of the moved tile but one that was asked before.
    std::size_t ask_the_rest(std::span<const std::uint8_t> children, std::size_t asked) {
        const AutomatonState* const automaton = automaton_;
        for (const std::uint8_t child : children) {
            const SlotSet rest = slots_[child] ^ decisive_[child];
            decisive_[child] = rest & broods_[parent_of_[child]].tight_slots;
            prefetch(&automaton[edges_[child].state()]);
            asked = look_ups_.ask_all(asked, child, rest);
        }
        return asked;
    }

    /// Makes nodes of the survivors. Returns whether one is the goal.
    bool write_out(const Node* parents, std::size_t count, int bound, Node* out) {
        const Views& views = views_;
        const bool two_views = views.count == 2;
        std::array<std::uint32_t, max_children> promise;
        bool has_goal = false;
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t child = alive_[i];
            const Node& parent = parents[parent_of_[child]];
            const Edge edge = edges_[child];
            const SlotSet slots = slots_[child];
            const SlotSet away_slots = away(child) & slots;
            const Brood& brood = broods_[parent_of_[child]];
            const ViewSet strayed = strayed_[child] | With::views_with(views, away_slots);
            const int least = parent.least - ((strayed & brood.least) != 0 ? 1 : 0);
            const int moves_left = parent.moves_left - 1;
            Node& node = nodes_[i];
            With::spend(brood.slack, strayed, node.slack);
            copy_vectors(look_ups_.board(child), node.cells);
            copy_vectors(parent.tiles, node.tiles);
            node.tiles[parent.edge.cell()] = moved_[child];
            node.trail = extend_trail(parent.trail, bound - 1 - moves_left, edge.move());
            node.edge = edge;
            // Bit 1 changes on a step up from an odd distance, or down from an even one.
            node.distance_high = parent.distance_high ^ (slots & ~(parent.distance_low ^ away_slots));
            node.distance_low = parent.distance_low ^ slots;
            node.moves_left = moves_left;
            node.least = least;
            // Beyond two views, the order matters too little to be worth a sum.
            promise[i] = two_views ? node.slack[0] + node.slack[1] : least;
            has_goal |= moves_left == 2 * least;
        }
        place_by_promise(std::span(promise).first(count),
                         [&](std::size_t number, std::size_t place) { copy_vectors(nodes_[number], out[place]); });
        return has_goal;
    }

    /// As whole vectors: the compiler's own choice is halves, or a slow string instruction.
    template <class T>
    static void copy_vectors(const T& from, T& to) {
        using Chunk = char __attribute__((vector_size(32), may_alias));
#pragma GCC unroll 4
        for (std::size_t i = 0; i < sizeof(T) / sizeof(Chunk); ++i)
            reinterpret_cast<Chunk*>(&to)[i] = reinterpret_cast<const Chunk*>(&from)[i];
    }

    const Views& views_;
    const AutomatonState* automaton_;

    std::array<Brood, max_batch> broods_;

    /// With room for writes that are not counted.
    template <class T>
    using ByChild = std::array<T, max_children + 4>;
    ByChild<Edge> edges_;
    ByChild<std::uint8_t> parent_of_;
    ByChild<std::uint8_t> moved_;
    /// The views that leave the tile out, if it strays.
    ByChild<ViewSet> strayed_;
    /// Those of the moved tile; and those of the last look-ups that can prune.
    ByChild<SlotSet> slots_;
    ByChild<SlotSet> decisive_;

    Children alive_;
    Children sure_;
    Children doubted_;
    std::array<Node, max_children> nodes_;
    LookUps<With> look_ups_;
};

}  // namespace taquin
