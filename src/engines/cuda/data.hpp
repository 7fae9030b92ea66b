#pragma once

#include <array>
#include <cstdint>

#include "engines/cuda/bits.hpp"
#include "engines/patterns/views.hpp"
#include "proof/packets.hpp"

// What the host and the kernel agree on.

namespace taquin::cuda {

/// A cell as 8 * row + column: a byte from which any symmetric image follows by multiplying.
using Code = Word;
inline constexpr Code no_code = 0x7f;

/// The code of each tile's cell, a byte each, in the order of their goal cells and without the blank.
using Cells = std::array<Word, (max_table_cells - 1) / 4>;

/// Bit i of every view's slack, for each i. A slack above `most_kept_slack` marks a view that was given up.
using SlackPlanes = std::array<ViewSet, 4>;
inline constexpr int most_kept_slack = 13;
/// The host searches down to here, where all useful views fit the planes.
inline constexpr int most_root_slack = 6;
static_assert(useful_slack(most_root_slack, 0) <= most_kept_slack);

/// It holds no group's index, which is worked out from the cells at each look-up. So it is small enough to be copied
/// at every step, and a single lane can hold it.
struct alignas(16) Node {
    Cells cells;
    Trail trail;
    SlackPlanes slack;
    /// Bits 0 and 1 of each slot's distance.
    SlotSet distance_low;
    SlotSet distance_high;
    Edge edge;
    int moves_left;
};
static_assert(sizeof(Node) == 64);

struct Group {
    GroupIndex::Lookup lookup;
    const std::uint8_t* bits;
    /// For `pick_bytes`, three rounds that gather the group's cells in the order of its table's tiles. A group of
    /// fewer than eight repeats its first tile.
    std::array<Word, 3> choices;
    /// The cell in the table's image of the board is `per_code * code + per_row * row + origin`.
    Word per_code;
    Word per_row;
    Word origin;
    ViewSet views;
    /// An odd number of 8-byte words spreads the groups over all banks of the shared memory.
    std::array<Word, 3> padding;
};
static_assert(sizeof(void*) != 8 || sizeof(Group) % 16 == 8);

/// All that a lane reads. The pointers are to the card's memory.
struct Tables {
    std::array<Group, Views::max_slots> groups;
    /// In the order of `Cells`.
    std::array<Views::Tile, max_table_cells - 1> tiles;
    SlotsOfViews slots_of;
    std::array<Code, max_table_cells> codes;
    std::array<Word, max_group_tiles + 1> orders_of_others;
    const AutomatonState* automaton;
};

/// What one launch did.
struct Report {
    std::uint64_t generated;
    std::uint64_t expanded;
    std::uint64_t look_ups;
    /// Of the nodes that it was given.
    Word taken;
    /// The nodes that warps gave back to be shared out again, and those that they keep for the next launch.
    Word returned;
    Word kept;
    Word overflowed;
    Word found;
    int goal_moves_left;
    Trail goal_trail;
};

/// The kernel's argument.
struct Launch {
    static constexpr int warp_lanes = 32;
    static constexpr int block_threads = 256;
    static constexpr int stack_nodes = 2048;

    const Tables* tables;
    const Node* given;
    Node* returned;
    /// By warp.
    Node* stacks;
    Word* heights;
    Report* report;
    Word given_count;
    /// How many of the given nodes a warp takes at a time.
    Word portion;
    int bound;
    /// After so many, a warp ends the launch. In a round, each lane begins a child or goes on with one.
    int rounds;
};

}  // namespace taquin::cuda
