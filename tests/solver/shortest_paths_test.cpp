#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "proof/shortest_paths.hpp"
#include "solver/puzzles.hpp"

namespace taquin::testing {
namespace {

/// Every shortest path, by the oracle's distances.
void list_paths(const Oracle& oracle, Metric metric, const Position& position, Path& path, std::vector<Path>& paths) {
    const int distance = *oracle.distance(position);
    if (distance == 0) paths.push_back(path);
    for (const Move move : all_moves) {
        const std::size_t size = path.size();
        for (Position next = position; (path.size() == size || metric == Metric::multi) && next.apply(move);) {
            path.push_back(move);
            if (oracle.distance(next) == distance - 1) list_paths(oracle, metric, next, path, paths);
        }
        path.resize(size);
    }
}

void expect_all_paths(Solver& solver, const Oracle& oracle, Metric metric, const Position& position, Random& random) {
    std::array<Move, 4> order = all_moves;
    random.shuffle(std::span<Move>(order));
    Path path;
    std::vector<Path> truth;
    list_paths(oracle, metric, position, path, truth);
    const auto place = [&](Move move) { return std::ranges::find(order, move); };
    std::ranges::sort(truth, [&](const Path& a, const Path& b) {
        return std::ranges::lexicographical_compare(a, b, {}, place, place);
    });

    const Puzzle puzzle = as_puzzle(position);
    const Solution all = solver.solve(puzzle, {}, {.metric = metric, .prefer = order, .max_solutions = 1000});
    EXPECT_EQ(all.all, truth);
    EXPECT_FALSE(all.truncated);
    EXPECT_EQ(solver.solve(puzzle, {}, {.metric = metric, .prefer = order}).path, truth[0]);
    EXPECT_EQ(solver.solve(puzzle, {}, {.metric = metric, .max_solutions = 1}).truncated, truth.size() > 1);

    std::set<std::pair<Move, int>> first_moves;
    for (const Path& one : truth) first_moves.emplace(one[0], first_move_steps(one, metric));
    std::set<std::pair<Move, int>> hinted;
    for (const NextMove& next : solver.hint(puzzle, {}, {.metric = metric}).best) hinted.emplace(next.move, next.steps);
    EXPECT_EQ(hinted, first_moves);
}

TEST(ShortestPaths, AreAllFoundInTheCallersOrientation) {
    Solver solver = cacheless_solver();
    Random random(1);
    for (const Metric metric : {Metric::single, Metric::multi}) {
        for (const auto& [shape, home] : {std::pair(Shape{3, 4}, 11), {{4, 3}, 5}, {{2, 3}, 2}}) {
            // A large batch makes the solver take up tables, and with them the pruning of equal paths.
            solver.solve_batch(uniform_puzzles(shape, home, 100, random), [](std::size_t, const Solution&) {}, {},
                               {.metric = metric});
            const Oracle oracle(shape, home, metric, metric == Metric::single ? 18 : 11);
            for (int board = 0; board < 100; ++board) {
                const auto& layer = oracle.layers()[oracle.greatest() - board % 5];
                expect_all_paths(solver, oracle, metric, layer[random.below(layer.size())], random);
            }
        }
    }
}

TEST(Hints, LeadToTheGoalWithoutAnySearch) {
    Random random(2);
    for (const Metric metric : {Metric::single, Metric::multi}) {
        Solver solver = cacheless_solver();
        Position position = random_position({5, 6}, 8, random);
        for (int left = 9999; !position.solved();) {
            const Hint hint = solver.hint(as_puzzle(position), {.nodes = 0}, {.metric = metric});
            ASSERT_LT(hint.solution.length, std::exchange(left, hint.solution.length));
            for (int step = 0; step < hint.best.at(0).steps; ++step) {
                const int cell = position.blank;
                ASSERT_TRUE(position.apply(hint.best[0].move));
                EXPECT_EQ(position.tiles[cell] == hint.best[0].tile, step + 1 == hint.best[0].steps);
            }
        }
    }
}

TEST(Hints, AreNeverLongerThanAKnownPath) {
    Random random(3);
    const Puzzle puzzle = uniform_puzzles({6, 6}, 35, 1, random)[0];
    const Path known = cacheless_solver().solve(puzzle, {.nodes = 100'000}).path;
    EXPECT_LE(cacheless_solver().hint(puzzle, {.nodes = 0}, {.known_path = known}).solution.length, length(known));
    const Path wrong{Move::up, Move::up};
    EXPECT_TRUE(
        verify(puzzle, cacheless_solver().hint(puzzle, {.nodes = 0}, {.known_path = wrong}).solution.path).solved);
}

}  // namespace
}  // namespace taquin::testing
