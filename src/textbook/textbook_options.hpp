#pragma once

#include <cstdint>
#include <vector>

#include "taquin/solver.hpp"

namespace taquin {

struct TextbookOptions {
    /// Any but `automatic`.
    Method method = Method::idastar;
    Metric metric = Metric::single;
    Heuristic heuristic = Heuristic::conflicts;
    /// Groups of tiles named by goal cell; empty for a default. A tile in no group is a group by itself.
    std::vector<std::vector<int>> partition;
    /// Bytes for this search and its tables.
    std::uint64_t memory = std::uint64_t{1} << 30;
    /// These three are as in `SolveOptions`.
    double weight = 2;
    std::uint64_t slots = 0;
    std::size_t trace = 0;
    /// The caller's label for each tile. If empty, its goal cell.
    std::vector<Label> labels;
    /// If set, it takes the place of `heuristic`.
    OwnHeuristic own_heuristic;

    Label label(int tile) const { return labels.empty() ? tile : labels[tile]; }
};

constexpr bool finds_shortest(Method method) { return method != Method::greedy && method != Method::weighted_astar; }

constexpr bool takes_heuristic(Method method) {
    return method == Method::astar || method == Method::idastar || !finds_shortest(method);
}

constexpr bool takes_slots(Method method) {
    return method == Method::bfs_chain || method == Method::bfs_linear || method == Method::bfs_double;
}

/// Whether it remembers its boards, and so comes to an end without a goal.
constexpr bool can_exhaust(Method method) { return method != Method::automatic && method != Method::idastar; }

/// Throws Error if an option of the textbook methods does not suit the method.
void check_method_options(const SolveOptions& options);

/// The caller's options as a named method needs them. Throws Error if they do not suit the puzzle.
TextbookOptions textbook_options(const Puzzle& puzzle, const SolveOptions& options, std::uint64_t memory);

/// The memory that such a search may come to use.
std::uint64_t most_bytes(Shape shape, const TextbookOptions& options);

}  // namespace taquin
