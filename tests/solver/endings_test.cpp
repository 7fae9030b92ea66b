// How a limit ends a search, and what the answer says of it.

#include <gtest/gtest.h>

#include "solver/puzzles.hpp"
#include "taquin/enumerate.hpp"
#include "taquin/reader.hpp"

namespace taquin::testing {
namespace {

Puzzle far_3x3() { return Puzzle(parse_board("8 6 7/2 5 4/3 0 1")); }
Puzzle far_4x4() { return Puzzle(parse_board("15 11 13 14/8 7 6 5/12 4 10 9/3 0 1 2")); }

std::vector<Solution> solve_together(const std::vector<Puzzle>& puzzles, const Limits& limits, Metric metric) {
    std::vector<Solution> solutions;
    const auto keep = [&](std::size_t, Solution solution) { solutions.push_back(std::move(solution)); };
    cacheless_solver().solve_batch(puzzles, keep, limits, {.metric = metric});
    return solutions;
}

TEST(Endings, AnAnswerNamesTheLimitThatCutItShort) {
    const std::atomic<bool> interrupt = true;
    for (const Method method : {Method::automatic, Method::idastar, Method::astar, Method::bfs_chain}) {
        const auto stopped = [&](const Limits& limits) {
            return cacheless_solver().solve(far_4x4(), limits, {.method = method}).stopped;
        };
        EXPECT_EQ(stopped({.time = Seconds{}}), Stop::time);
        EXPECT_EQ(stopped({.time = Seconds{0.001}, .nodes = 1ULL << 40}), Stop::time);
        EXPECT_EQ(stopped({.time = Seconds{1000}, .nodes = 99}), Stop::nodes);
        EXPECT_EQ(stopped({.interrupt = &interrupt}), Stop::signal);
        EXPECT_FALSE(cacheless_solver().solve(far_3x3(), {.nodes = 10'000'000}, {.method = method}).stopped);
    }
    for (const Method method : {Method::astar, Method::bfs_linear}) {
        EXPECT_EQ(Solver({.memory = 1 << 20}).solve(far_4x4(), {}, {.method = method}).stopped, Stop::memory);
    }
}

TEST(Endings, AnEnumerationNamesItsLimitToo) {
    EXPECT_EQ(enumerate(goal_board({3, 3}), {}, {}, {.nodes = 10}).stopped, Stop::nodes);
    EXPECT_FALSE(enumerate(goal_board({3, 3}), {.max_distance = 3}).stopped);
}

TEST(Endings, ANodeLimitLeavesTheHeuristicItsRootBound) {
    const SolveOptions options{.method = Method::idastar, .heuristic = Heuristic::tables};
    const Solution whole = cacheless_solver().solve(far_3x3(), {}, options);
    EXPECT_GT(whole.root_bound, 21) << "the Manhattan distance";
    EXPECT_EQ(whole.heuristic, Heuristic::tables);
    EXPECT_EQ(cacheless_solver().solve(far_3x3(), {.nodes = 0}, options).root_bound, whole.root_bound);
    EXPECT_EQ(cacheless_solver().solve(far_3x3(), {.time = Seconds{}}, options).root_bound, 0);
}

TEST(Endings, AListCountsItsNodesAndSaysWhatCutIt) {
    const auto list = [](std::size_t most, const Limits& limits = {}) {
        return cacheless_solver().solve(far_3x3(), limits, {.max_solutions = most});
    };
    const Solution all = list(1000);
    EXPECT_GT(all.nodes, list(0).nodes);
    EXPECT_FALSE(all.truncated || all.stopped);
    EXPECT_TRUE(list(2).truncated && !list(2).stopped);
    const Solution cut = list(1000, {.nodes = all.nodes - 100});
    EXPECT_TRUE(cut.truncated && cut.stopped == Stop::nodes);
}

TEST(Endings, OnlyAListIsTruncated) {
    const SolveOptions options{.prefer = {{Move::up, Move::down, Move::left, Move::right}}};
    const Solution preferred = cacheless_solver().solve(far_3x3(), {.nodes = 10}, options);
    EXPECT_TRUE(preferred.stopped && !preferred.truncated);
    EXPECT_TRUE(cacheless_solver().hint(far_3x3(), {.nodes = 10}).solution.truncated);
    EXPECT_FALSE(cacheless_solver().hint(far_3x3()).solution.truncated);
}

TEST(Endings, AHintHasEveryBestMoveOrIsStopped) {
    const Puzzle puzzle(parse_board("1 2 3 4/5 6 7 8/9 10 0 15/13 14 12 11"));
    const Hint whole = cacheless_solver().hint(puzzle);
    ASSERT_EQ(whole.best.size(), 2U);
    int cut_after_the_proof = 0;
    for (std::uint64_t nodes = 0; nodes < 2 * whole.solution.nodes; ++nodes) {
        const Hint hint = cacheless_solver().hint(puzzle, {.nodes = nodes});
        EXPECT_TRUE(hint.best.size() == 2 || hint.solution.stopped == Stop::nodes) << nodes;
        cut_after_the_proof += hint.solution.optimal() && hint.best.size() < 2 ? 1 : 0;
    }
    EXPECT_GT(cut_after_the_proof, 0);
}

TEST(Endings, NeitherABatchNorAHigherLimitLengthensAPath) {
    Random random(9);
    const std::vector<Puzzle> puzzles = uniform_puzzles({4, 4}, 15, 4, random);
    for (const Metric metric : {Metric::single, Metric::multi}) {
        std::vector<Solution> before = solve_together(puzzles, {.nodes = 0}, metric);
        for (const std::uint64_t nodes : {20'000, 200'000, 1'000'000}) {
            const std::vector<Solution> together = solve_together(puzzles, {.nodes = nodes}, metric);
            for (std::size_t index = 0; index < puzzles.size(); ++index) {
                const Solution alone = solve_together({puzzles[index]}, {.nodes = nodes}, metric)[0];
                EXPECT_LE(together[index].length, std::min(alone.length, before[index].length)) << nodes;
            }
            before = together;
        }
    }
}

TEST(Endings, TablesAtHandLeaveALargerBoardItsShortening) {
    Random random(2);
    const std::vector<Puzzle> puzzles = uniform_puzzles({5, 5}, 0, 2, random);
    Solver equipped = cacheless_solver();
    const std::vector<Puzzle> easy(2000, as_puzzle(scrambled({5, 5}, 0, 60, random)));
    proven_lengths(equipped, easy);
    ASSERT_EQ(equipped.solve(easy[0]).method, "pattern-tables");
    for (const Puzzle& puzzle : puzzles) {
        EXPECT_LE(equipped.solve(puzzle, {.nodes = 300'000}).length,
                  cacheless_solver().solve(puzzle, {.nodes = 250'000}).length);
    }
}

TEST(Endings, ANodeLimitHoldsOnManyThreads) {
    Random random(3);
    for (const Shape shape : {Shape{4, 4}, {5, 5}, {12, 12}, {60, 60}}) {
        const Puzzle puzzle = shape.rows == 4 ? far_4x4() : uniform_puzzles(shape, 0, 1, random)[0];
        for (const Metric metric : {Metric::single, Metric::multi}) {
            for (const std::uint64_t nodes : {30'000, 400'000}) {
                const Solution solution = cacheless_solver(32).solve(puzzle, {.nodes = nodes}, {.metric = metric});
                EXPECT_LE(solution.nodes, nodes + nodes / 10) << shape.rows << " " << name(metric);
            }
        }
    }
}

}  // namespace
}  // namespace taquin::testing
