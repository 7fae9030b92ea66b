#pragma once

#include <array>
#include <cstdint>

#include "engines/patterns/node.hpp"

namespace taquin {

/// Look-ups in columns: each asks about one slot on one board.
struct Questions {
    /// Vector code takes up to so many at a time, so each column has that much room to spare.
    static constexpr std::size_t block = 64;
    template <class T>
    using Column = std::array<T, (max_children * Views::max_slots / block + 2) * block>;

    alignas(64) std::array<TileCells, max_children> boards{};
    Column<std::uint8_t> board{};
    Column<std::uint8_t> slot{};

    // The group's state, in the terms of its `GroupIndex`.
    Column<std::uint32_t> mask_rank;
    Column<std::uint16_t> order;
    Column<std::uint8_t> free_cells_before_blank;
};

/// Works out the states of some questions from the cells of the tiles, so that a node need not hold any.
using GroupRanker = void (*)(const Views& views, Questions& questions, std::size_t begin, std::size_t end);

/// The fastest for these views on this processor.
GroupRanker group_ranker(const Views& views);
/// Only for a processor that `has_byte_permutes()`.
GroupRanker wide_group_ranker(const Views& views);

}  // namespace taquin
