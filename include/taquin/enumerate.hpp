#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "taquin/solver.hpp"

namespace taquin {

struct EnumerateOptions {
    Metric metric = Metric::single;
    /// Counts no further, which lets in spaces too large for the memory.
    std::optional<int> max_distance;
    /// A file that records the progress, and from which this release or a later one resumes. It is refused while
    /// another enumeration uses it.
    std::filesystem::path checkpoint;
};

struct Enumeration {
    /// How many boards are at each distance, from 0.
    std::vector<std::uint64_t> counts;
    /// Up to 100 boards at the last of those distances, sorted by their labels.
    std::vector<Board> farthest;
    /// Whether every board that can reach the goal was counted.
    bool complete = false;
    /// Set if a limit came before the end, or before `max_distance`.
    std::optional<Stop> stopped;
};

/// Counts the boards at each distance from `goal`. Throws Error, with the memory needed, if that does not fit.
/// Boards that differ only in the order of tiles that the goal does not name count as one.
///
/// There is no default time limit; a limit or an interrupt gives the distances finished so far. In reports of progress,
/// `lower_bound` is the distance being counted, `fraction` its share done, and `nodes` the boards found by this call.
Enumeration enumerate(const Board& goal, const EnumerateOptions& options = {}, const Resources& resources = {},
                      const Limits& limits = {});

}  // namespace taquin
