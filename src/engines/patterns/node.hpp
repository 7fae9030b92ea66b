#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <vector>

#include "engines/patterns/move_automaton.hpp"
#include "engines/patterns/views.hpp"
#include "proof/packets.hpp"

// What the walker and its expanders agree on. Every kind of node has these members:
//
//   trail       its first moves
//   edge        the move that led to it
//   moves_left  the bound less its depth
//   slack       for each view, how many more moves may lead away from the goal: (moves_left - the view's bound) / 2
//
// and `least_slack()`, `raise_bound()` by two moves, and `set_root(root, bound)` for all but the first three.

namespace taquin {

struct LaneTables;

/// All that a search reads.
struct SearchTables {
    /// There is a table for each group of the catalogue, or for one of its images.
    SearchTables(const Catalogue& catalogue, std::span<const PatternTable> tables, std::shared_ptr<const Pages> moves);

    Views views;
    std::shared_ptr<const Pages> automaton;
    /// If not null, the vector code takes these views.
    std::shared_ptr<const LaneTables> lanes;

    const AutomatonState* automaton_states() const { return automaton->as<AutomatonState>().data(); }
};

/// A position with its state in every slot.
struct Root {
    Root(const Views& views, Position start);

    Position position;
    std::vector<GroupState> groups;
    /// By view, and the largest of them.
    std::vector<int> bounds;
    int bound = 0;
};

template <class Node>
bool is_goal(const Node& node) {
    return node.moves_left == 2 * node.least_slack();
}

/// Few enough that a byte can count the children.
inline constexpr std::size_t max_batch = 64;
inline constexpr std::size_t max_children = 3 * max_batch + 4;

/// A wide batch hides more latency, but strays further past the goal: it widens as the search proves long.
inline std::size_t orderly_batch(std::uint64_t expanded) {
    return std::clamp<std::uint64_t>(expanded / 512, 48, max_batch);
}

struct Expansion {
    std::size_t generated;
    std::size_t kept;
    bool has_goal;
};

/// Children with more slack are likelier to lie on a path, so they go on top of the stack, which shortens the last
/// iteration. A counting sort, which calls `put(child, place)` for each.
template <class Put>
void place_by_promise(std::span<const std::uint32_t> slack_sums, Put put) {
    const auto shift = [](std::uint32_t sum) { return 8 * std::min(sum, 7U); };
    // One byte for each sum: how many children have a smaller one.
    std::uint64_t starts = 0;
    for (const std::uint32_t sum : slack_sums) starts += std::uint64_t{0x0101010101010100} << shift(sum);
    for (std::size_t child = 0; child < slack_sums.size(); ++child) {
        const std::uint32_t level = shift(slack_sums[child]);
        put(child, starts >> level & 255);
        starts += std::uint64_t{1} << level;
    }
}

}  // namespace taquin
