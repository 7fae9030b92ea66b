#include "coach/hint.hpp"

#include <algorithm>

#include "puzzle/compact_sort.hpp"
#include "solver/batch.hpp"

namespace taquin {

namespace {

NextMove with_tile(NextMove next, const Board& board) {
    int cell = board.blank_cell();
    for (int step = 0; step < next.steps; ++step) cell = neighbour(board.shape(), cell, next.move);
    next.tile = board.labels()[cell];
    return next;
}

}  // namespace

Hint find_hint(const Puzzle& puzzle, const Limits& limits, const SolveOptions& options, SolverContext& context,
               PathMemory& memory) {
    const SolveOptions plain{.metric = options.metric, .known_path = options.known_path};
    check_request(puzzle, limits, plain);
    if (!is_solvable(puzzle)) return {};

    Race race(puzzle, limits, plain, context);
    Knowledge known = memory.recall(race.position(), options.metric);
    race.learn(std::move(known.path), known.bound);
    if (race.try_quickly(0) != Race::Quick::done) race.finish(0);
    Hint hint{race.solution()};
    Path found = race.symmetry()(hint.solution.path);
    if (found.empty()) return hint;

    ShortestPaths others = race.other_paths();
    std::vector<Path> paths;
    if (hint.solution.optimal()) {
        paths = others.by_first_move(race.position(), found);
    } else {
        paths.push_back(std::move(found));
    }
    race.account_for(others, hint.solution);
    hint.solution.truncated = !hint.solution.optimal() || others.stopped();
    for (Path& path : paths) {
        race.check(path);
        const NextMove first{.move = race.symmetry().inverse()(path.front()),
                             .steps = first_move_steps(path, options.metric)};
        hint.best.push_back(with_tile(first, puzzle.board()));
        memory.remember(race.position(), options.metric, std::move(path), hint.solution.lower_bound);
    }
    compact_sort(hint.best, [](const NextMove& next) { return std::pair(next.move, next.steps); });
    return hint;
}

}  // namespace taquin
