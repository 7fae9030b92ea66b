#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "taquin/board.hpp"

// What the textbook methods show of their work. docs/methods.md defines each count.

namespace taquin {

struct Hashing {
    std::uint64_t slots = 0;
    /// New boards whose first slot held another.
    std::uint64_t collisions = 0;
    /// The most probes of one look-up.
    std::uint64_t longest_probe = 0;
};

/// The boards that a search remembers.
struct Storage {
    std::uint64_t stored = 0;
    /// Generated, but stored already.
    std::uint64_t duplicates = 0;
    /// Of what tells a new board from a stored one, without the queue.
    std::uint64_t bytes = 0;
    /// Of a breadth-first search over a hash table.
    std::optional<Hashing> hashing;
};

struct SearchStep {
    enum class Event {
        expand,     ///< Its successors are generated next.
        store,      ///< It is new, or reached by a shorter way.
        duplicate,  ///< It is stored already.
        prune,      ///< It is past the limit of this iteration of IDA*.
    };

    Event event = Event::expand;
    /// Row by row.
    std::vector<Label> board;
    /// The moves from the start or, if `from_goal`, from there.
    int depth = 0;
    bool from_goal = false;
    /// The heuristic's value.
    std::optional<int> estimate;
    /// Where a breadth-first search first looks for it: its slot, or its rank.
    std::optional<std::uint64_t> place;
    /// Of that look-up in a hash table.
    std::uint64_t probes = 0;
};

/// As in JSON.
std::string_view name(SearchStep::Event event);

}  // namespace taquin
