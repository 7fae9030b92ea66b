#pragma once

#include "engines/patterns/group_ranks.hpp"
#include "platform/byte_lanes.hpp"

// A `GroupRanker` for vectors of any width.

#ifdef TAQUIN_BYTE_LANES

namespace taquin::byte_lanes {
inline namespace TAQUIN_LANE_WIDTH {

/// A lane for each question, and a vector for each of its `Views::Members`.
using Columns = std::array<Bytes, 16>;
inline constexpr int blank_column = max_group_tiles;

TAQUIN_BYTE_LANES Columns find_cells(const Views& views, const Questions& questions, std::size_t first) {
    Columns cells;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        ByRun boards;
        ByRun members;
#pragma GCC unroll 4
        for (std::size_t run = 0; run < runs; ++run) {
            boards[run] = questions.boards[questions.board[first + 16 * run + row]].data();
            members[run] = views.members[questions.slot[first + 16 * run + row]].data();
        }
        cells[row] = pick(boards, load_runs(members));
    }
    transpose(cells);
    return cells;
}

/// Takes the cells to the image of the board that each lane's table sees.
template <int Tiles>
TAQUIN_BYTE_LANES void reflect(const Views& views, Bytes slots, Columns& cells) {
    const Bytes wanted = pick(views.image_of, slots);
    for (std::size_t number = 1; number < views.images.size(); ++number) {
        const auto is_wanted = wanted == static_cast<std::uint8_t>(number);
#pragma GCC unroll 9
        for (int nth = 0; nth <= Tiles; ++nth) {
            Bytes& column = cells[nth < Tiles ? nth : blank_column];
            column = is_wanted ? pick(views.images[number], column) : column;
        }
    }
}

/// The shortest network for eight. Without the pairs that name them, it is the shortest for seven and for six too.
template <int Tiles>
TAQUIN_BYTE_LANES void sort(Columns& keys) {
    constexpr std::array<std::array<int, 2>, 19> pairs{{{0, 2},
                                                        {1, 3},
                                                        {4, 6},
                                                        {5, 7},
                                                        {0, 4},
                                                        {1, 5},
                                                        {2, 6},
                                                        {3, 7},
                                                        {0, 1},
                                                        {2, 3},
                                                        {4, 5},
                                                        {6, 7},
                                                        {2, 4},
                                                        {3, 5},
                                                        {1, 4},
                                                        {3, 6},
                                                        {1, 2},
                                                        {3, 4},
                                                        {5, 6}}};
#pragma GCC unroll 19
    for (const auto& [low, high] : pairs) {
        if (high >= Tiles) continue;
        const Bytes a = keys[low];
        const Bytes b = keys[high];
        keys[low] = a < b ? a : b;
        keys[high] = a < b ? b : a;
    }
}

/// So few that a byte holds the sum of eight digits.
inline constexpr int digit_bits = 5;
inline constexpr int digits = 4;

/// By a tile's place in the sorted group, by digit, and by its cell: what it adds to the mask's rank.
inline constexpr auto rank_digits = [] {
    std::array<std::array<TileCells, digits>, max_group_tiles> table{};
    for (int place = 0; place < max_group_tiles; ++place) {
        for (int digit = 0; digit < digits; ++digit) {
            for (int cell = 0; cell < max_table_cells; ++cell)
                table[place][digit][cell] = (binomials[cell][place + 1] >> digit_bits * digit) % (1 << digit_bits);
        }
    }
    return table;
}();

template <int Tiles>
TAQUIN_BYTE_LANES void rank_masks(const Columns& keys, std::uint32_t* out) {
    std::array<Bytes, digits> sums{};
#pragma GCC unroll 8
    for (int place = 0; place < Tiles; ++place) {
#pragma GCC unroll 4
        for (int digit = 0; digit < digits; ++digit) {
            if (binomials[max_table_cells - 1][place + 1] >> digit_bits * digit != 0)
                sums[digit] += pick(rank_digits[place][digit], keys[place] >> 3);
        }
    }
    for (int half = 0; half < 2; ++half) {
        const Shorts low = widen(sums[0], half) + (widen(sums[1], half) << digit_bits);
        const Shorts high = widen(sums[2], half) + (widen(sums[3], half) << digit_bits);
        for (int quarter = 0; quarter < 2; ++quarter)
            store_runs(&out[8 * half + 4 * quarter], widen(low, quarter) + (widen(high, quarter) << 2 * digit_bits));
    }
}

template <int Tiles>
TAQUIN_BYTE_LANES void rank_orders(const Columns& keys, Bytes sizes, std::uint16_t* out) {
    std::array<Shorts, 2> orders{};
#pragma GCC unroll 8
    for (int place = 0; place < Tiles - 1; ++place) {
        Bytes digit{};
#pragma GCC unroll 8
        for (int later = place + 1; later < Tiles; ++later) digit -= less(keys[later] & 7, keys[place] & 7);
        const Bytes radix = sizes > 1 ? sizes : Bytes{} + 1;
        sizes = radix - 1;
        for (int half = 0; half < 2; ++half) orders[half] = orders[half] * widen(radix, half) + widen(digit, half);
    }
    for (int half = 0; half < 2; ++half) store_runs(&out[8 * half], orders[half]);
}

/// Smaller groups are filled up with tiles that lie beyond the board, and add nothing.
template <int Tiles>
TAQUIN_BYTE_LANES void rank_in_lanes(const Views& views, Questions& questions, std::size_t begin, std::size_t end) {
    for (std::size_t first = begin; first < end; first += sizeof(Bytes)) {
        const Bytes slots = load(&questions.slot[first]);
        Columns cells = find_cells(views, questions, first);
        reflect<Tiles>(views, slots, cells);

        Bytes free_cells = cells[blank_column];
        // Eight times the cell, plus the tile's number in the group.
        Columns keys;
#pragma GCC unroll 8
        for (int nth = 0; nth < Tiles; ++nth) {
            free_cells += less(cells[nth], cells[blank_column]);
            keys[nth] = Bytes(Shorts(cells[nth]) << 3) | static_cast<std::uint8_t>(nth);
        }
        store_runs(&questions.free_cells_before_blank[first], free_cells);
        sort<Tiles>(keys);
        rank_masks<Tiles>(keys, &questions.mask_rank[first]);
        rank_orders<Tiles>(keys, pick(views.size_of, slots), &questions.order[first]);
    }
}

#ifdef TAQUIN_X86
inline GroupRanker ranker_for(const Views& views) {
    return views.largest <= 6 ? rank_in_lanes<6> : views.largest == 7 ? rank_in_lanes<7> : rank_in_lanes<8>;
}
#endif

}  // namespace TAQUIN_LANE_WIDTH
}  // namespace taquin::byte_lanes

#endif
