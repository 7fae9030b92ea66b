#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "bounds/patterns/partitions.hpp"
#include "bounds/patterns/pattern_table.hpp"
#include "engines/patterns/move_automaton.hpp"
#include "puzzle/symmetry.hpp"

namespace taquin {

/// One bit for each view, or for each slot.
using ViewSet = std::uint32_t;
using SlotSet = std::uint32_t;

/// Of many views, a subtree gives up those with more slack than this: they would seldom prune in it. The states of
/// slots that no view is left in go stale.
constexpr int useful_slack(int least_slack, int tight_slots) {
    // With so many slots that can prune, the subtree ends before another view would.
    constexpr int enough_slots = 9;
    return 2 * least_slack + (tight_slots < enough_slots ? 1 : 0);
}

/// The slots of any set of views, a byte of the set at a time.
struct SlotsOfViews {
    std::array<std::array<SlotSet, 256>, sizeof(ViewSet)> by_byte{};

    constexpr SlotSet operator()(ViewSet views) const {
        return by_byte[0][views & 255] | by_byte[1][views >> 8 & 255] | by_byte[2][views >> 16 & 255] |
               by_byte[3][views >> 24];
    }
};

/// The heuristic of the pattern search. A *view* is one partition: the distances of its groups, and the Manhattan
/// distances of the tiles that it leaves out, add up to a bound. The heuristic is the largest of those.
///
/// A *slot* is one group, for which each node holds a state. Views share slots, so one look-up serves many of them.
struct Views {
    static constexpr int max_views = max_partitions;
    static constexpr int max_slots = max_catalogue_groups;

    /// A move, as it appears in a symmetric image of the board.
    struct Step {
        /// Both cells, and the tile's before and after.
        CellMask cells;
        std::uint8_t from;
        std::uint8_t to;
        /// How many cells come before the blank's new one, leaving out the tile's new one.
        std::uint8_t cells_before_blank;
    };

    /// What the search reads of a slot.
    struct alignas(64) Slot {
        GroupIndex::Lookup lookup;
        const std::uint8_t* bits;
    };

    /// A slot's table, and the symmetry that takes its group to the table's.
    struct Source {
        PatternTable table;
        Symmetry symmetry;
        CellMask group;
    };

    struct Tile {
        SlotSet slots;
        ViewSet left_out_by;
        /// By the blank's move: the cells from which that takes the tile farther from its goal cell.
        std::array<CellMask, 4> strays_from;

        constexpr bool strays(Edge edge) const {
            return (strays_from[static_cast<std::size_t>(edge.move())] >> edge.cell() & 1U) != 0;
        }
    };

    /// There is a table for each group of the catalogue, or for one of its images.
    Views(const Catalogue& catalogue, std::span<const PatternTable> tables);

    int count;
    SlotsOfViews slots_of;
    std::array<Tile, max_table_cells> tiles{};

    // By slot.
    std::vector<Source> sources;
    std::vector<Slot> slots;
    std::array<ViewSet, max_slots> views_of{};
    /// Where the slot's steps begin; `Edge::step()` counts on from there.
    std::array<std::uint32_t, max_slots> first_step{};

    std::vector<Step> steps;

private:
    void add_slots(const Catalogue& catalogue, std::span<const PatternTable> tables);
    void list_steps(Shape shape, Symmetry symmetry);
    void describe_tiles(Shape shape);
};

}  // namespace taquin
