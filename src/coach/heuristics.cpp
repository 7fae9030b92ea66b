#include "taquin/heuristics.hpp"

#include <unordered_set>

#include "puzzle/random.hpp"
#include "textbook/own_estimate.hpp"

namespace taquin {

int bound(Solver& solver, const Puzzle& puzzle, Heuristic heuristic) {
    // The tables of `automatic` depend on the work so far. Its other heuristics keep what they have built.
    const Method method = heuristic == Heuristic::tables ? Method::idastar : Method::automatic;
    const Solution solution = solver.solve(puzzle, {.nodes = 0}, {.method = method, .heuristic = heuristic});
    if (!solution.solvable) throw Error("an unsolvable board has no distance to bound");
    return solution.root_bound;
}

std::vector<Overestimate> overestimates(Solver& solver, std::span<const Puzzle> puzzles, const OwnHeuristic& heuristic,
                                        const Limits& limits) {
    std::vector<std::pair<Path, bool>> paths(puzzles.size());
    const auto keep = [&](std::size_t index, Solution found) {
        paths[index] = {std::move(found.path), found.optimal()};
    };
    solver.solve_batch(puzzles, keep, limits);
    if (limits.interrupt != nullptr && *limits.interrupt) throw Error("the check was interrupted", Error::Kind::limit);

    std::vector<Overestimate> found;
    std::unordered_set<std::uint64_t> seen;
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        const auto& [path, optimal] = paths[index];
        const Board& start = puzzles[index].board();
        const Board& goal = puzzles[index].goal();
        const std::uint64_t of_goal = Random::mix(fingerprint({goal.shape(), goal.labels()}));
        Position board{start.shape(), start.labels(), start.blank_cell()};
        for (int left = length(path); left > 0 && seen.insert(fingerprint(board) + of_goal).second; --left) {
            const double estimate = heuristic(board.tiles);
            if (textbook::whole_moves(estimate) > left)
                found.push_back({start.rearranged(board.tiles), estimate, left, optimal});
            board.apply(path[path.size() - left]);
        }
    }
    return found;
}

}  // namespace taquin
