#include "proof/shortest_paths.hpp"

#include <algorithm>
#include <memory>

namespace taquin {

int first_move_steps(std::span<const Move> path, Metric metric) {
    if (path.empty()) return 0;
    if (metric == Metric::single) return 1;
    return static_cast<int>(std::ranges::find_if(path, [&](Move move) { return move != path.front(); }) - path.begin());
}

std::optional<Path> ShortestPaths::within(const Position& position, int bound) {
    if (stopped_ || bound < 0) return {};
    Iteration iteration = search_(position, bound);
    stopped_ = iteration.result == Iteration::Result::stopped;
    if (iteration.result != Iteration::Result::found) return {};
    return std::move(iteration.path);
}

/// The rest of a path that has just made this step, and may begin `moves_left` more moves.
std::optional<Path> ShortestPaths::after_step(Position position, Move move, int moves_left) {
    for (std::size_t run = 0;; ++run) {
        if (std::optional<Path> rest = within(position, moves_left)) {
            rest->insert(rest->begin(), run, move);
            return rest;
        }
        if (metric_ == Metric::single || !position.apply(move)) return {};
    }
}

std::vector<Path> ShortestPaths::in_order(Position position, const Path& shortest, const std::array<Move, 4>& order,
                                          std::size_t count) {
    struct Fork {
        /// A known way on from here, which spares its first step a search.
        std::shared_ptr<const Path> witness;
        std::size_t witness_step;
        int moves_left;
        std::size_t tried = 0;
    };
    std::vector<Path> paths;
    Path path;
    std::vector<Fork> forks{{std::make_shared<Path>(shortest), 0, length(shortest, metric_)}};
    while (!forks.empty() && paths.size() < count && !stopped_) {
        Fork& fork = forks.back();
        const bool at_goal = fork.witness_step == fork.witness->size();
        if (at_goal) paths.push_back(path);
        if (at_goal || fork.tried == order.size()) {
            forks.pop_back();
            if (path.empty()) break;
            position.apply(opposite(path.back()));
            path.pop_back();
            continue;
        }
        const Move move = order[fork.tried++];
        if ((!path.empty() && move == opposite(path.back())) || !position.apply(move)) continue;
        const bool runs_on = metric_ == Metric::multi && !path.empty() && move == path.back();
        const int moves_left = fork.moves_left - (runs_on ? 0 : 1);
        if (move == (*fork.witness)[fork.witness_step]) {
            forks.push_back({fork.witness, fork.witness_step + 1, moves_left});
        } else if (std::optional<Path> rest = after_step(position, move, moves_left)) {
            forks.push_back({std::make_shared<Path>(std::move(*rest)), 0, moves_left});
        } else {
            position.apply(opposite(move));
            continue;
        }
        path.push_back(move);
    }
    return paths;
}

std::vector<Path> ShortestPaths::by_first_move(const Position& position, const Path& shortest) {
    std::vector<Path> paths;
    if (shortest.empty()) return paths;
    for (const Move move : all_moves) {
        Position next = position;
        for (int steps = 1; (steps == 1 || metric_ == Metric::multi) && next.apply(move); ++steps) {
            if (move == shortest.front() && steps == first_move_steps(shortest, metric_)) {
                paths.push_back(shortest);
            } else if (std::optional<Path> rest = within(next, length(shortest, metric_) - 1)) {
                rest->insert(rest->begin(), steps, move);
                paths.push_back(std::move(*rest));
            }
        }
    }
    return paths;
}

}  // namespace taquin
