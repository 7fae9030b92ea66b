#include "taquin/heuristics.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "solver/puzzles.hpp"
#include "taquin/taquin.hpp"

namespace taquin::testing {
namespace {

/// For a 3x3 goal with the blank last.
OwnHeuristic manhattan_times(double factor) {
    return [factor](std::span<const Label> board) {
        int sum = 0;
        for (int cell = 0; cell < 9; ++cell) sum += board[cell] != 0 ? cell_distance({3, 3}, cell, board[cell] - 1) : 0;
        return factor * sum;
    };
}

Puzzle hardest() { return Puzzle(parse_board("867254301")); }

TEST(OwnHeuristic, CountsAsOursDoesAndProvesNothing) {
    Solver solver = cacheless_solver();
    for (const Method method : {Method::astar, Method::idastar, Method::greedy}) {
        const Solution ours = solver.solve(hardest(), {}, {.method = method, .heuristic = Heuristic::manhattan});
        const Solution own = solver.solve(hardest(), {}, {.method = method, .own_heuristic = manhattan_times(1)});
        EXPECT_EQ(std::tie(own.path, own.nodes, own.root_bound), std::tie(ours.path, ours.nodes, ours.root_bound));
        EXPECT_FALSE(own.optimal() || own.stopped || own.heuristic);
        const Solution high = solver.solve(hardest(), {}, {.method = method, .own_heuristic = manhattan_times(4.5)});
        EXPECT_GT(high.length, 31);
        EXPECT_LE(high.lower_bound, 31);
    }
}

TEST(OwnHeuristic, NeedNotKnowTheGoal) {
    Solver solver = cacheless_solver();
    const Puzzle puzzle(parse_board("1 2 3/4 0 8/7 6 5"));
    for (const double value : {-5.0, 0.0, 1.0}) {
        const SolveOptions options{.method = Method::idastar, .own_heuristic = [=](auto) { return value; }};
        EXPECT_EQ(solver.solve(puzzle, {}, options).length, 6);
    }
    for (const double value : {std::nan(""), 1e300})
        EXPECT_THROW(solver.solve(puzzle, {}, {.method = Method::astar, .own_heuristic = [=](auto) { return value; }}),
                     Error);
    EXPECT_THROW(solver.solve(puzzle, {}, {.own_heuristic = manhattan_times(1)}), Error);
}

TEST(OwnHeuristic, IsNotAskedAfterAnInterrupt) {
    std::atomic<bool> interrupt = false;
    int calls = 0;
    const auto heuristic = [&](auto) { return (interrupt = ++calls == 5) ? 2 : 1; };
    const SolveOptions options{.method = Method::astar, .own_heuristic = heuristic};
    EXPECT_EQ(cacheless_solver().solve(hardest(), {.interrupt = &interrupt}, options).stopped, Stop::signal);
    EXPECT_EQ(calls, 5);
}

TEST(OwnHeuristic, IsCheckedAlongShortestPaths) {
    Solver solver = cacheless_solver();
    const std::vector puzzles{hardest(), hardest(), Puzzle(parse_board("213456780"))};
    EXPECT_TRUE(overestimates(solver, puzzles, manhattan_times(1)).empty());
    const std::vector<Overestimate> found = overestimates(solver, puzzles, [](auto) { return 2.5; });
    ASSERT_EQ(found.size(), 2U);
    for (const Overestimate& one : found) EXPECT_EQ(solver.solve(Puzzle(one.board)).length, one.length);
}

TEST(Bound, GivesTheValueOfEachHeuristic) {
    Solver solver = cacheless_solver();
    solver.load_tables(goal_board({3, 3}));
    EXPECT_EQ(solver.solve(hardest()).method, "distance-table");
    EXPECT_EQ(bound(solver, hardest(), Heuristic::misplaced), 7);
    EXPECT_EQ(bound(solver, hardest(), Heuristic::manhattan), 21);
    for (const Heuristic heuristic : {Heuristic::conflicts, Heuristic::walking, Heuristic::tables}) {
        EXPECT_EQ(bound(solver, hardest(), heuristic),
                  solver.solve(hardest(), {}, {.method = Method::astar, .heuristic = heuristic}).root_bound);
    }
}

}  // namespace
}  // namespace taquin::testing
