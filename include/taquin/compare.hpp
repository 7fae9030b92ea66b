#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "taquin/solver.hpp"

// For running several methods over the same boards.

namespace taquin {

/// Reads a method with its heuristic and weight: "bfs-rank", "astar:manhattan" or "weighted-astar:manhattan:1.5". Of
/// `shared` it keeps `slots` and `partition` only where they are of use. Throws Error.
SolveOptions parse_search(std::string_view text, SolveOptions shared = {});

/// The sums of one method's solutions.
struct Tally {
    std::uint64_t boards = 0;
    std::uint64_t unsolvable = 0;
    /// Those on which a limit stopped it. Their `length` is of a path that is not a named method's own.
    std::uint64_t stopped = 0;
    /// Those with a path that it proved shortest.
    std::uint64_t proven = 0;
    std::uint64_t length = 0;
    std::uint64_t nodes = 0;
    std::uint64_t expanded = 0;
    std::optional<std::uint64_t> probes;
    /// Its `bytes`, `slots` and `longest_probe` are the greatest of any board.
    std::optional<Storage> storage;
    Seconds time{};

    void add(const Solution& solution);
};

}  // namespace taquin
