#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "platform/pages.hpp"
#include "puzzle/position.hpp"

namespace taquin {

/// A set of cells, one bit each.
using CellMask = std::uint32_t;

inline constexpr int max_table_cells = 25;
inline constexpr int max_group_tiles = 8;

constexpr CellMask cell_bit(int cell) { return CellMask{1} << cell; }
/// How many cells of the mask come before this one.
constexpr int cells_before(CellMask mask, int cell) { return std::popcount(mask & (cell_bit(cell) - 1)); }

inline constexpr auto binomials = [] {
    std::array<std::array<std::uint32_t, max_table_cells + 2>, max_table_cells + 1> choose{};
    for (int n = 0; n <= max_table_cells; ++n) {
        choose[n][0] = 1;
        for (int k = 1; k <= n; ++k) choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
    }
    return choose;
}();

/// Numbers the states of any group of k tiles on one shape.
///
/// A state is a *layout* and an *order*. The layout is the cells that the group occupies and the connected region
/// of the other cells that holds the blank. The order is the Lehmer rank of the tiles, read cell by cell: a sideways
/// move keeps it, and a vertical move rotates a part of it.
///
/// Entries go by order first, and layouts with the same number of tiles in each row are numbered together. So a
/// sideways move stays within a memory page, and often within a cache line.
class GroupIndex {
public:
    /// One tile's move: from being the `from_slot`th of the group to being the `to_slot`th.
    struct Step {
        CellMask mask;
        std::uint32_t layout;
        int blank;
        int from_slot;
        int to_slot;
    };

    static std::uint32_t rotation_number(int from_slot, int to_slot) { return from_slot * max_group_tiles + to_slot; }

    /// A rotation only changes the Lehmer digits between its two slots, so its table is small enough to stay cached.
    struct Rotation {
        /// Multiplying by it drops the earlier digits and leaves the others as a fraction of 2^32.
        std::uint32_t reciprocal;
        /// How many values the changed digits can take.
        std::uint16_t values;
        std::uint16_t first_delta;
    };

    /// The look-ups that a search makes at every node, as plain pointers.
    struct Lookup {
        const std::uint16_t* low_rank;
        const std::uint32_t* high_rank;
        /// By mask rank: the first layout's number in the low bits, and from the top down each free cell's region.
        const std::uint64_t* regions;
        const Rotation* rotations;
        const std::uint16_t* deltas;
        std::uint32_t layout_bits;
        std::uint32_t padded_layouts;
        std::uint32_t region_width;

        /// The sum of `binomials[cell][n]` for the nth cell of the mask, counted from 1.
        constexpr std::uint32_t mask_rank(CellMask mask) const {
            return low_rank[mask % (1U << low_cells)] + high_rank[mask >> low_cells];
        }
        constexpr const std::uint64_t& regions_of(CellMask mask) const { return regions[mask_rank(mask)]; }
        constexpr std::uint32_t layout_in(std::uint64_t entry, int free_cells_before_blank) const {
            const std::uint64_t region = entry << (region_width * free_cells_before_blank) >> (-region_width % 64);
            return static_cast<std::uint32_t>((entry & layout_bits) + region);
        }
        std::uint32_t layout(CellMask mask, int blank) const {
            return layout_in(regions_of(mask), blank - cells_before(mask, blank));
        }
        std::uint16_t rotate(std::uint16_t order, int from_slot, int to_slot) const {
            return rotate(order, rotation_number(from_slot, to_slot));
        }
        std::uint16_t rotate(std::uint16_t order, std::uint32_t number) const {
            const Rotation& rotation = rotations[number];
            const std::uint32_t fraction = order * rotation.reciprocal;
            return order + deltas[rotation.first_delta + (std::uint64_t{fraction} * rotation.values >> 32)];
        }
        constexpr std::uint64_t entry(std::uint32_t layout, std::uint16_t order) const {
            return std::uint64_t{order} * padded_layouts + layout;
        }
    };

    /// Each order's entries start on a cache line.
    static constexpr std::uint32_t line_bits = 512;

    GroupIndex(Shape shape, int tiles);
    GroupIndex(const GroupIndex&) = delete;
    GroupIndex& operator=(const GroupIndex&) = delete;

    /// A little more than `table_bytes()`, without the cost of making the index.
    static std::uint64_t estimate_table_bytes(Shape shape, int tiles);
    /// About what the index itself takes, with a builder's notes on each layout.
    static std::uint64_t estimate_own_bytes(Shape shape, int tiles);
    static std::uint64_t count_masks(Shape shape, int tiles);

    Shape shape() const { return shape_; }
    int tiles() const { return tiles_; }
    std::uint32_t orders() const { return orders_; }
    std::uint32_t layouts() const { return first_layouts_.back(); }
    std::uint64_t table_bytes() const { return std::uint64_t{orders_} * lookup_.padded_layouts / 8; }
    const Lookup& lookup() const { return lookup_; }

    std::span<const std::uint16_t> low_ranks() const { return low_rank_; }
    std::span<const std::uint32_t> high_ranks() const { return high_rank_; }
    std::span<const std::uint64_t> regions() const { return regions_.as<std::uint64_t>(); }
    std::span<const Rotation> rotations() const { return rotations_; }
    std::span<const std::uint16_t> deltas() const { return deltas_; }

    /// All masks, in the order of their layouts.
    std::span<const CellMask> masks() const { return masks_; }
    std::uint32_t first_layout(std::size_t mask_number) const { return first_layouts_[mask_number]; }

    /// The parity of the distance between any state on one mask and any on the other.
    int parity(CellMask a, CellMask b) const { return std::popcount((a ^ b) & dark_cells_) & 1; }

    /// Calls `visit(step)` for each move that a tile can make into the blank's region.
    template <class Visit>
    void for_each_step(CellMask mask, std::uint32_t layout, Visit visit) const {
        const std::uint64_t entry = lookup_.regions_of(mask);
        int free_cells = 0;
        for (CellMask free = all_cells_ & ~mask; free != 0; free &= free - 1) {
            if (lookup_.layout_in(entry, free_cells++) != layout) continue;
            const int to = std::countr_zero(free);
            for (CellMask movers = adjacent_[to] & mask; movers != 0; movers &= movers - 1) {
                const int from = std::countr_zero(movers);
                const CellMask after = mask ^ cell_bit(from) ^ cell_bit(to);
                visit(
                    Step{after, lookup_.layout(after, from), from, cells_before(mask, from), cells_before(after, to)});
            }
        }
    }

private:
    static constexpr int low_cells = 12;

    void list_masks();
    void rank_masks();
    void number_layouts();
    void tabulate_rotations();

    Shape shape_;
    int tiles_;
    std::uint32_t orders_;
    CellMask all_cells_;
    CellMask dark_cells_ = 0;
    std::array<CellMask, max_table_cells> adjacent_{};
    std::vector<CellMask> masks_;
    std::vector<std::uint32_t> first_layouts_;
    std::vector<std::uint16_t> low_rank_;
    std::vector<std::uint32_t> high_rank_;
    Pages regions_;
    std::array<Rotation, std::size_t{max_group_tiles} * max_group_tiles> rotations_{};
    std::vector<std::uint16_t> deltas_;
    Lookup lookup_{};
};

}  // namespace taquin
