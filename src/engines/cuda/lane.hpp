#pragma once

#include "engines/cuda/data.hpp"

namespace taquin::cuda {

/// One thread of the card: it holds a parent, and takes its children through their look-ups one at a time. It visits
/// the same nodes as `Expander`, and compiles for the host too.
class Lane {
public:
    TAQUIN_ON_CARD explicit Lane(const Tables& tables) : tables_(tables) {}

    TAQUIN_ON_CARD bool is_idle() const { return children_left_ == 0 && !is_asking(); }
    /// Then `take_child` must come next.
    TAQUIN_ON_CARD bool has_child() const { return alive_ && !is_asking(); }

    /// Returns false, and stays idle, if the node is the goal.
    TAQUIN_ON_CARD bool adopt(const Node& node) {
        ++expanded;
        parent_ = node;
        const int least = least_slack();
        if (node.moves_left == 2 * least) return false;
        tight_ = views_with_at_most(0);
        tight_slots_ = tables_.slots_of(tight_);
        const int most = useful_slack(least, count_bits(tight_slots_));
        const ViewSet kept = views_with_at_most(most);
        loose_slots_ = tables_.slots_of(kept) ^ tight_slots_;
        for (ViewSet& plane : parent_.slack) plane |= ~kept;
        children_left_ = static_cast<int>(node.edge.fanout());
        return true;
    }

    /// Goes on with its child, or begins the next.
    TAQUIN_ON_CARD void work() {
        // A child needs two or three, and every round has its cost in taking nodes from the stack and to it.
        constexpr int look_ups_per_round = 2;
        if (children_left_ > 0 && !is_asking()) begin_child();
        TAQUIN_NO_UNROLL
        for (int count = 0; count < look_ups_per_round; ++count) {
            if (is_asking()) look_up();
        }
    }

    TAQUIN_ON_CARD Node take_child(int bound) {
        alive_ = false;
        Node child;
        child.cells = cells_;
        child.trail = extend_trail(parent_.trail, bound - parent_.moves_left, edge_.move());
        ViewSet borrow = strayed_;
        for (std::size_t bit = 0; bit < child.slack.size(); ++bit) {
            child.slack[bit] = parent_.slack[bit] ^ borrow;
            borrow &= child.slack[bit];
        }
        // Bit 1 changes on a step up from an odd distance, or down from an even one.
        child.distance_high = parent_.distance_high ^ (moved_slots_ & ~(parent_.distance_low ^ away_slots_));
        child.distance_low = parent_.distance_low ^ moved_slots_;
        child.edge = edge_;
        child.moves_left = parent_.moves_left - 1;
        return child;
    }

    Word generated = 0;
    Word expanded = 0;
    Word look_ups = 0;

private:
    TAQUIN_ON_CARD bool is_asking() const { return (urgent_ | later_) != 0; }

    TAQUIN_ON_CARD void begin_child() {
        ++generated;
        edge_ = in_card_memory(tables_.automaton)[parent_.edge.state()][--children_left_];
        blank_ = tables_.codes[edge_.cell()];
        const Views::Tile& tile = tables_.tiles[slide(blank_, tables_.codes[parent_.edge.cell()])];
        moved_slots_ = tile.slots;
        away_slots_ = 0;
        strayed_ = tile.strays(edge_) ? tile.left_out_by : 0;
        alive_ = (strayed_ & tight_) == 0;
        urgent_ = alive_ ? tile.slots & tight_slots_ : 0;
        later_ = alive_ ? tile.slots & loose_slots_ : 0;
    }

    /// Slots of a view without slack go first, as only they can prune.
    TAQUIN_ON_CARD void look_up() {
        ++look_ups;
        const bool can_prune = urgent_ != 0;
        const int slot = highest_bit(can_prune ? urgent_ : later_);
        const SlotSet slot_bit = SlotSet{1} << slot;
        urgent_ &= ~slot_bit;
        later_ &= ~slot_bit;
        const Group& group = tables_.groups[slot];
        // As in `distance_change`: this is bit 1 of one more than the distance.
        const Word farther = (parent_.distance_low ^ parent_.distance_high) >> slot;
        if (((stored_bit(group) ^ farther) & 1) != 0) return;
        away_slots_ |= slot_bit;
        strayed_ |= group.views;
        if (!can_prune) return;
        alive_ = false;
        urgent_ = later_ = 0;
    }

    TAQUIN_ON_CARD int least_slack() const {
        ViewSet least_views = ~parent_.slack[3];
        int least = 0;
        for (int bit = 2; bit >= 0; --bit) {
            const ViewSet lower = least_views & ~parent_.slack[bit];
            least_views = lower != 0 ? lower : least_views;
            least += lower != 0 ? 0 : 1 << bit;
        }
        return least;
    }

    TAQUIN_ON_CARD ViewSet views_with_at_most(int slack) const {
        ViewSet views = ~ViewSet{0};
        for (int bit = 0; bit < 4; ++bit)
            views = (slack >> bit & 1) != 0 ? views | ~parent_.slack[bit] : views & ~parent_.slack[bit];
        return views;
    }

    /// Moves the tile on `from`, and returns its number.
    TAQUIN_ON_CARD Word slide(Code from, Code to) {
        Word tile = 0;
        for (Word word = 0; word < cells_.size(); ++word) {
            const Word differs = (parent_.cells[word] ^ from * every_byte) + 0x7f * every_byte;
            const Word matches = ~differs >> 7 & every_byte;
            cells_[word] = parent_.cells[word] + matches * (to - from);
            tile = add_byte_products(matches, 0x03020100 + 4 * word * every_byte, tile);
        }
        return tile;
    }

    /// Of four codes at once.
    TAQUIN_ON_CARD static Word cells_in_image(const Group& group, Word codes) {
        return codes * group.per_code + (codes >> 3 & 15 * every_byte) * group.per_row + group.origin;
    }

    TAQUIN_ON_CARD Word four_cells(const Group& group, int half) const {
        const auto pick = [&](Word low, Word high, int round) {
            return pick_bytes(low, high, group.choices[round] >> 16 * half);
        };
        const Word of_sixteen = pick(pick(cells_[0], cells_[1], 0), pick(cells_[2], cells_[3], 0), 1);
        return cells_in_image(group, pick(of_sixteen, pick(cells_[4], cells_[5], 0), 2));
    }

    /// In the lowest place. See `GroupIndex` for the numbering.
    TAQUIN_ON_CARD Word stored_bit(const Group& group) const {
        const std::array<Word, 2> packed{four_cells(group, 0), four_cells(group, 1)};
        const auto cell = [&](int tile) { return packed[tile / 4] >> 8 * (tile % 4) & 31; };
        std::array<CellMask, max_group_tiles> up_to;
        CellMask mask = 0;
        for (int tile = 0; tile < max_group_tiles; ++tile) up_to[tile] = mask |= CellMask{1} << cell(tile);

        GroupIndex::Lookup lookup = group.lookup;
        lookup.low_rank = in_card_memory(lookup.low_rank);
        lookup.high_rank = in_card_memory(lookup.high_rank);
        lookup.regions = in_card_memory(lookup.regions);
        const std::uint64_t regions = lookup.regions_of(mask);
        // A tile's Lehmer digit counts the lesser tiles on later cells.
        Word order = 0;
        for (int tile = 1; tile < max_group_tiles; ++tile)
            order +=
                (count_bits(up_to[tile] >> cell(tile)) - 1) * tables_.orders_of_others[count_bits(mask >> cell(tile))];

        const Word blank = cells_in_image(group, blank_ * every_byte) & 31;
        const Word layout = lookup.layout_in(regions, count_bits(~mask & ((CellMask{1} << blank) - 1)));
        return in_card_memory(group.bits)[lookup.entry(layout, order) / 8] >> layout % 8;
    }

    const Tables& tables_;

    Node parent_{};
    ViewSet tight_ = 0;
    SlotSet tight_slots_ = 0;
    SlotSet loose_slots_ = 0;
    int children_left_ = 0;

    // The child under way.
    Cells cells_{};
    Edge edge_{};
    Code blank_ = 0;
    SlotSet moved_slots_ = 0;
    SlotSet away_slots_ = 0;
    ViewSet strayed_ = 0;
    /// The slots yet to be looked up.
    SlotSet urgent_ = 0;
    SlotSet later_ = 0;
    bool alive_ = false;
};

}  // namespace taquin::cuda
