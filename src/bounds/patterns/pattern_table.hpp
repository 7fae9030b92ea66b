#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "bounds/patterns/group_index.hpp"
#include "platform/budget.hpp"
#include "platform/pages.hpp"

namespace taquin {

/// A move changes a group's distance by exactly one, so bit 1 of the new distance tells which way.
constexpr int distance_change(int distance, unsigned stored_bit) {
    return 1 - 2 * static_cast<int>((static_cast<unsigned>(distance + 1) >> 1 ^ stored_bit) & 1U);
}

/// Where a group's tiles are, and how far from home.
struct GroupState {
    CellMask mask;
    std::uint16_t order;
    std::uint8_t distance;
};

/// Of the group's tiles alone.
int manhattan_distance(const Position& position, CellMask group);

/// A zero-aware pattern database with one bit an entry: bit 1 of the number of moves that the group's own tiles
/// need to get home, with the blank in its home's region.
struct PatternTable {
    std::shared_ptr<const GroupIndex> index;
    /// The goal cells of the group's tiles.
    CellMask group = 0;
    int home = 0;
    std::shared_ptr<const Pages> bits;

    unsigned bit(std::uint64_t entry) const { return bits->as<std::uint8_t>()[entry / 8] >> entry % 8 & 1U; }

    /// Finds the distance by walking downhill to the goal.
    GroupState locate(const Position& position) const;

    /// Checks on a sample of states that each has a walk down to the goal, and that its neighbours' walks are one
    /// longer or shorter. Empty if so.
    std::string flaw(int threads) const;
};

/// Breadth-first search on rows of bits. It takes twice the table's memory. Nothing if the budget ends first.
std::optional<Pages> build_pattern_bits(const GroupIndex& index, CellMask group, int home, int threads, Budget& budget);

}  // namespace taquin
