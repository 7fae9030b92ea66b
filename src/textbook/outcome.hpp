#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "taquin/effort.hpp"
#include "taquin/moves.hpp"

namespace taquin {

/// What a search found before its budget ended. The budget has counted the generated nodes.
struct Outcome {
    /// Shortest if its length is `lower_bound`.
    std::optional<Path> path;
    /// Proven.
    int lower_bound = 0;
    int root_bound = 0;
    std::uint64_t expanded = 0;
    std::optional<std::uint64_t> probes;
    std::optional<Storage> storage;
    std::vector<SearchStep> trace;
    /// It has tried every board, and none is the goal.
    bool exhausted = false;
};

}  // namespace taquin
