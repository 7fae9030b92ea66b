#include "bounds/patterns/group_index.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>

#include "platform/cpu.hpp"
#include "puzzle/compact_sort.hpp"
#include "puzzle/permutation.hpp"
#include "puzzle/random.hpp"

namespace taquin {

namespace {

using Regions = std::array<CellMask, 8>;

/// How many bits name a free cell's region: three if that leaves room for the layout's number.
int region_width(Shape shape, int tiles) {
    return 3 * (shape.cells() - tiles) + std::bit_width(8 * GroupIndex::count_masks(shape, tiles)) <= 64 ? 3 : 2;
}

std::uint64_t pad_to_lines(std::uint64_t bits) {
    return (bits + GroupIndex::line_bits - 1) / GroupIndex::line_bits * GroupIndex::line_bits;
}

/// Splits the cells that a mask leaves free into connected regions.
class RegionFinder {
public:
    RegionFinder(Shape shape, int tiles)
        : max_regions_(1 << region_width(shape, tiles)), cols_(shape.cols), all_(cell_bit(shape.cells()) - 1) {
        for (int row = 0; row < shape.rows; ++row) first_column_ |= cell_bit(row * shape.cols);
    }

    /// Regions that have no name left are merged into the last. That only lets the blank jump, so distances stay
    /// bounds.
    int find(CellMask mask, Regions& regions) const {
        int count = 0;
        for (CellMask free = all_ & ~mask; free != 0; free &= ~regions[count++]) {
            regions[count] = count + 1 == max_regions_ ? free : flood(free);
        }
        return count;
    }

private:
    CellMask flood(CellMask free) const {
        CellMask region = free & -free;
        for (CellMask before = 0; region != before;) {
            before = region;
            const CellMask sideways = (region << 1 & ~first_column_) | (region & ~first_column_) >> 1;
            region |= (sideways | region << cols_ | region >> cols_) & free;
        }
        return region;
    }

    int max_regions_;
    int cols_;
    CellMask all_;
    CellMask first_column_ = 0;
};

/// The next larger number with as many bits set.
CellMask next_mask(CellMask mask) {
    const CellMask carried = mask + (mask & -mask);
    return carried | (mask ^ carried) >> (2 + std::countr_zero(mask));
}

/// The share of a mask's rank that comes from `bits`, which start at `first_cell` after `earlier` other tiles.
std::uint32_t partial_rank(CellMask bits, int first_cell, int earlier) {
    std::uint32_t rank = 0;
    for (; bits != 0; bits &= bits - 1) rank += binomials[first_cell + std::countr_zero(bits)][++earlier];
    return rank;
}

/// The Lehmer digits of two adjacent tiles, after the tiles trade places.
void swap_tiles(int& first, int& second) {
    std::tie(first, second) = first > second ? std::pair(second, first - 1) : std::pair(second + 1, first);
}

/// Moves one tile of an order to another slot.
std::uint32_t rotate_order(std::uint32_t order, int tiles, int from, int to) {
    std::array<int, max_group_tiles> digits{};
    for (int slot = tiles - 1; slot >= 0; order /= tiles - slot, --slot)
        digits[slot] = static_cast<int>(order % (tiles - slot));
    for (; from < to; ++from) swap_tiles(digits[from], digits[from + 1]);
    for (; from > to; --from) swap_tiles(digits[from - 1], digits[from]);
    for (int slot = 0; slot < tiles; ++slot) order = order * (tiles - slot) + digits[slot];
    return order;
}

}  // namespace

GroupIndex::GroupIndex(Shape shape, int tiles)
    : shape_(shape), tiles_(tiles), orders_(factorials[tiles]), all_cells_(cell_bit(shape.cells()) - 1) {
    assert(shape.cells() <= max_table_cells && tiles >= 1 && tiles <= max_group_tiles && tiles < shape.cells());
    for (int cell = 0; cell < shape.cells(); ++cell) {
        if (cell_distance(shape, 0, cell) % 2 != 0) dark_cells_ |= cell_bit(cell);
        for (const Move move : all_moves) {
            if (const int next = neighbour(shape, cell, move); next != no_cell) adjacent_[cell] |= cell_bit(next);
        }
    }
    with_best_instructions([&] {
        list_masks();
        rank_masks();
        number_layouts();
    });
    tabulate_rotations();
    const int width = region_width(shape, tiles);
    const int layout_bits = std::min(64 - width * (shape.cells() - tiles), 31);
    lookup_ = {low_rank_.data(),
               high_rank_.data(),
               regions_.as<std::uint64_t>().data(),
               rotations_.data(),
               deltas_.data(),
               (1U << layout_bits) - 1,
               static_cast<std::uint32_t>(pad_to_lines(layouts())),
               static_cast<std::uint32_t>(width)};
    assert(layouts() <= lookup_.layout_bits);
}

std::uint64_t GroupIndex::count_masks(Shape shape, int tiles) { return binomials[shape.cells()][tiles]; }

std::uint64_t GroupIndex::estimate_table_bytes(Shape shape, int tiles) {
    constexpr int samples = 1024;
    const RegionFinder finder(shape, tiles);
    Regions regions{};
    Random random(0);
    std::uint64_t layouts = 0;
    for (int sample = 0; sample < samples; ++sample) {
        CellMask mask = 0;
        for (int placed = 0; placed < tiles;) {
            const CellMask cell = cell_bit(static_cast<int>((random.next() >> 32) * shape.cells() >> 32));
            placed += (mask & cell) == 0 ? 1 : 0;
            mask |= cell;
        }
        layouts += finder.find(mask, regions);
    }
    return pad_to_lines(count_masks(shape, tiles) * layouts / samples * 104 / 100) * factorials[tiles] / 8;
}

std::uint64_t GroupIndex::estimate_own_bytes(Shape shape, int tiles) {
    return 28 * count_masks(shape, tiles) + std::uint64_t{4} * factorials[tiles] * tiles * shape.cols;
}

void GroupIndex::list_masks() {
    std::vector<std::uint64_t> keyed;
    keyed.reserve(count_masks(shape_, tiles_));
    for (CellMask mask = cell_bit(tiles_) - 1; mask <= all_cells_; mask = next_mask(mask)) {
        std::uint64_t row_counts = 0;
        for (int row = shape_.rows - 1; row >= 0; --row) {
            row_counts = row_counts * (shape_.cols + 1) + cells_before(mask >> (row * shape_.cols), shape_.cols);
        }
        keyed.push_back(row_counts << 32 | mask);
    }
    compact_sort(keyed);
    masks_.assign(keyed.begin(), keyed.end());
}

void GroupIndex::rank_masks() {
    low_rank_.resize(std::size_t{1} << low_cells);
    high_rank_.resize((all_cells_ >> low_cells) + 1);
    for (CellMask bits = 0; bits < low_rank_.size(); ++bits) low_rank_[bits] = partial_rank(bits, 0, 0);
    for (CellMask bits = 0; bits < high_rank_.size(); ++bits) {
        const int earlier = tiles_ - std::popcount(bits);
        if (earlier >= 0) high_rank_[bits] = partial_rank(bits, low_cells, earlier);
    }
}

void GroupIndex::number_layouts() {
    const RegionFinder finder(shape_, tiles_);
    const int width = region_width(shape_, tiles_);
    Regions regions{};
    std::uint64_t layouts = 0;
    regions_ = Pages(masks_.size() * sizeof(std::uint64_t));
    first_layouts_.reserve(masks_.size() + 1);
    for (const CellMask mask : masks_) {
        std::uint64_t entry = layouts;
        const int count = finder.find(mask, regions);
        for (int region = 1; region < count; ++region) {
            for (CellMask cells = regions[region]; cells != 0; cells &= cells - 1) {
                entry |= static_cast<std::uint64_t>(region)
                         << (64 - width - width * cells_before(~mask, std::countr_zero(cells)));
            }
        }
        regions_.as<std::uint64_t>()[partial_rank(mask, 0, 0)] = entry;
        first_layouts_.push_back(layouts);
        layouts += count;
    }
    first_layouts_.push_back(layouts);
}

void GroupIndex::tabulate_rotations() {
    // Moves that keep the order read this zero.
    deltas_.push_back(0);
    for (int from = 0; from < tiles_; ++from) {
        for (int to = 0; to < tiles_; ++to) {
            if (from == to || std::abs(from - to) >= shape_.cols) continue;
            const std::uint32_t period = factorials[tiles_ - std::min(from, to)];
            const std::uint32_t unit = factorials[tiles_ - 1 - std::max(from, to)];
            rotations_[rotation_number(from, to)] = {~0U / period + 1, static_cast<std::uint16_t>(period / unit),
                                                     static_cast<std::uint16_t>(deltas_.size())};
            for (std::uint32_t order = 0; order < period; order += unit) {
                deltas_.push_back(rotate_order(order, tiles_, from, to) - order);
            }
        }
    }
}

}  // namespace taquin
