#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "optimal/move_automaton.hpp"
#include "puzzle/symmetry.hpp"
#include "tables/partitions.hpp"
#include "tables/pattern_table.hpp"

namespace taquin {

/// One bit for each view, or for each slot.
using ViewSet = std::uint32_t;
using SlotSet = std::uint32_t;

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

        bool strays(Edge edge) const {
            return (strays_from[static_cast<std::size_t>(edge.move())] >> edge.cell() & 1U) != 0;
        }
    };

    /// There is a table for each group of the catalogue, or for one of its images.
    Views(const Catalogue& catalogue, std::span<const PatternTable> tables);

    SlotSet slots_of(ViewSet views) const {
        return slots_by_byte_[0][views & 255] | slots_by_byte_[1][views >> 8 & 255] |
               slots_by_byte_[2][views >> 16 & 255] | slots_by_byte_[3][views >> 24];
    }

    int count;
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

    std::array<std::array<SlotSet, 256>, max_views / 8> slots_by_byte_{};
};

}  // namespace taquin
