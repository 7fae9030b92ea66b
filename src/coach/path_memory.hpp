#pragma once

#include <deque>
#include <mutex>
#include <optional>

#include "puzzle/position.hpp"

namespace taquin {

/// What is known of a position: a path to the goal, and a proven bound.
struct Knowledge {
    std::optional<Path> path;
    int bound = 0;
};

/// The paths of recent hints. A player who follows one, or strays a step from it, is never sent a longer way round.
class PathMemory {
public:
    Knowledge recall(const Position& position, Metric metric);
    void remember(const Position& position, Metric metric, Path path, int bound);

private:
    struct Memory {
        Position start;
        Metric metric;
        Path path;
        int bound;
    };

    static void consult(const Memory& memory, const Position& position, Knowledge& knowledge);

    std::mutex mutex_;
    /// The newest first.
    std::deque<Memory> memories_;
};

}  // namespace taquin
