#pragma once

#include <array>
#include <functional>
#include <vector>

#include "proof/engine.hpp"

namespace taquin {

/// Finds the other shortest paths of a position, given one.
///
/// A search prunes all but one of several equal paths. So this tries each move itself, and only asks the search
/// whether the goal is still within reach.
class ShortestPaths {
public:
    /// `search(position, bound)` is `Engine::search`.
    using Search = std::function<Iteration(const Position&, int bound)>;

    ShortestPaths(Metric metric, Search search) : metric_(metric), search_(std::move(search)) {}

    /// The first `count` shortest paths in this order of moves. Fewer if there are no more, or `stopped()`.
    std::vector<Path> in_order(Position position, const Path& shortest, const std::array<Move, 4>& order,
                               std::size_t count);

    /// One shortest path for each first move that has any; in the multi-tile metric, for each length of its run.
    std::vector<Path> by_first_move(const Position& position, const Path& shortest);

    /// Whether a search ran out of budget.
    bool stopped() const { return stopped_; }

private:
    std::optional<Path> within(const Position& position, int bound);
    std::optional<Path> after_step(Position position, Move move, int moves_left);

    Metric metric_;
    Search search_;
    bool stopped_ = false;
};

/// How many steps the path's first move has.
int first_move_steps(std::span<const Move> path, Metric metric);

}  // namespace taquin
