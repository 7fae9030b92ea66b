#include "coach/hint.hpp"

#include <algorithm>

#include "bounds/distance_table.hpp"
#include "puzzle/compact_sort.hpp"
#include "solver/batch.hpp"

namespace taquin {

namespace {

/// What a hint spends where an earlier one has done the work: too little for a player to notice.
constexpr Seconds moment{0.02};

}  // namespace

NextMove with_tile(NextMove next, const Position& board) {
    int cell = board.blank;
    for (int step = 0; step < next.steps; ++step) cell = neighbour(board.shape, cell, next.move);
    next.tile = board.tiles[cell];
    return next;
}

Hint find_hint(const Puzzle& puzzle, const Limits& limits, const SolveOptions& options, SolverContext& context,
               PathMemory& memory) {
    const SolveOptions plain{.metric = options.metric, .known_path = options.known_path};
    check_request(puzzle, limits, plain);
    if (!is_solvable(puzzle)) return {};

    Race race(puzzle, limits, plain, context);
    // The smallest boards have every distance in a table.
    const bool needs_memory = puzzle.shape().cells() > max_distance_table_cells || limits.time || limits.nodes;
    Knowledge known = needs_memory ? memory.recall(race.position(), options.metric) : Knowledge{};
    const std::optional<Seconds> time = time_to_work(puzzle.shape(), limits);
    if (time && !limits.optimal && known.path && known.time >= *time) race.limit_time(std::min(*time, moment));
    race.learn(std::move(known.path), known.bound);
    race.run();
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
    const Position board{puzzle.shape(), puzzle.board().labels(), puzzle.board().blank_cell()};
    const Seconds searched = std::max(known.time, time.value_or(hint.solution.time));
    for (Path& path : paths) {
        race.check(path);
        const NextMove first{.move = race.symmetry().inverse()(path.front()),
                             .steps = first_move_steps(path, options.metric)};
        hint.best.push_back(with_tile(first, board));
        if (needs_memory)
            memory.remember(race.position(), options.metric, {std::move(path), hint.solution.lower_bound, searched});
    }
    compact_sort(hint.best, [](const NextMove& next) { return std::pair(next.move, next.steps); });
    return hint;
}

}  // namespace taquin
