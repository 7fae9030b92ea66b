#pragma once

#include <deque>
#include <mutex>
#include <optional>

#include "puzzle/position.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// What is known of a position: a path to the goal, and a proven bound.
struct Knowledge {
    std::optional<Path> path;
    int bound = 0;
    /// The highest time limit of the searches behind them.
    Seconds time{};
};

/// The paths of recent hints. A player who follows one, or strays a little from it, is never sent a longer way round.
class PathMemory {
public:
    Knowledge recall(const Position& position, Metric metric);
    void remember(const Position& position, Metric metric, Knowledge knowledge);

private:
    struct Memory {
        Position start;
        Metric metric;
        /// It has a path.
        Knowledge known;
    };

    static void consult(const Memory& memory, const Position& position, Knowledge& knowledge);

    std::mutex mutex_;
    /// The newest first.
    std::deque<Memory> memories_;
};

}  // namespace taquin
