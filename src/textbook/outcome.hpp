#pragma once

#include <cstdint>
#include <optional>

#include "taquin/moves.hpp"

namespace taquin {

/// What a search for a shortest path found before its budget ended. The budget has counted the generated nodes.
struct Outcome {
    /// If there is one, it is shortest.
    std::optional<Path> path;
    /// Proven.
    int lower_bound = 0;
    int root_bound = 0;
    std::uint64_t expanded = 0;
    std::optional<std::uint64_t> probes;
};

}  // namespace taquin
