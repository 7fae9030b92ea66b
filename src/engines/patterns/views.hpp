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

/// Of many views, a subtree gives up those with more slack than this: they would seldom prune in it. The distances of
/// slots that no view is left in go stale.
constexpr int useful_slack(int least_slack, int tight_slots) {
    // With so many slots that can prune, the subtree ends before another view would.
    constexpr int enough_slots = 9;
    return 2 * least_slack + (tight_slots < enough_slots ? 1 : 0);
}

/// The slots of any set of views, or the views of any set of slots: a byte of the set at a time.
struct SlotsOfViews {
    std::array<std::array<SlotSet, 256>, sizeof(ViewSet)> by_byte{};

    void link(int from, int to) {
        for (unsigned byte = 0; byte < 256; ++byte) by_byte[from / 8][byte] |= (byte >> from % 8 & 1) << to;
    }

    constexpr SlotSet operator()(ViewSet views) const {
        return by_byte[0][views & 255] | by_byte[1][views >> 8 & 255] | by_byte[2][views >> 16 & 255] |
               by_byte[3][views >> 24];
    }
};

/// The cell of each tile, by its goal cell. Those beyond the board lie on `no_tile`.
using TileCells = std::array<std::uint8_t, 32>;
inline constexpr std::uint8_t no_tile = 31;

/// The heuristic of the pattern search. A *view* is one partition: the distances of its groups, and the Manhattan
/// distances of the tiles that it leaves out, add up to a bound. The heuristic is the largest of those.
///
/// A *slot* is one group, whose distance each node tracks. Views share slots, so one look-up serves many of them.
struct Views {
    static constexpr int max_views = max_partitions;
    static constexpr int max_slots = max_catalogue_groups;

    /// A group's tiles in the order of its table, filled up with `no_tile`, and then the blank.
    using Members = std::array<std::uint8_t, 16>;

    /// What the search reads of a slot.
    struct alignas(64) Slot {
        GroupIndex::Lookup lookup;
        const std::uint32_t* bits;
    };

    using Words = std::array<std::uint32_t, 32>;

    /// The same in columns, for vector code.
    struct alignas(64) Columns {
        std::array<const std::uint64_t*, 32> regions{};
        Words layout_bits{};
        Words padded_layouts{};
        Words region_width{};
        /// The halves of the table's address.
        Words bits_low{};
        Words bits_high{};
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
    int home;
    /// The most tiles of a group.
    int largest = 0;
    SlotsOfViews slots_of;
    SlotsOfViews views_with;
    /// By view.
    alignas(64) Words slots_in{};
    std::array<Tile, max_table_cells> tiles{};
    /// For each symmetry that keeps the home, where it takes each cell.
    std::vector<TileCells> images;

    // By slot.
    std::vector<Source> sources;
    std::vector<Slot> slots;
    // With room for any number of five bits, which idle lanes of vector code may hold.
    alignas(64) Words views_of{};
    Columns columns;
    std::array<Members, 32> members{};
    std::array<std::uint8_t, 32> size_of{};
    std::array<std::uint8_t, 32> image_of{};

private:
    void add_slots(const Catalogue& catalogue, std::span<const PatternTable> tables);
    void add_slot(const Source& source, std::size_t image_number);
    void describe_tiles(Shape shape);
};

}  // namespace taquin
