#include <gtest/gtest.h>

#include <set>

#include "puzzles.hpp"
#include "solver/table_sets.hpp"
#include "support/oracle.hpp"
#include "taquin/error.hpp"

namespace taquin::testing {
namespace {

TEST(Heuristics, GiveTheSameLengthsUnderEveryMethodWithEverFewerNodes) {
    Solver solver({.threads = 1, .cache = ""});
    const Oracle oracle({3, 3}, 8, Metric::single, 18);
    for (const Method method : {Method::automatic, Method::astar, Method::idastar}) {
        std::uint64_t weaker_nodes = ~std::uint64_t{0};
        for (const std::string_view called : {"misplaced", "manhattan", "walking"}) {
            std::uint64_t nodes = 0;
            for (const Position& position : std::span(oracle.layers().back()).first(20)) {
                const Solution solution =
                    solver.solve(as_puzzle(position), {}, {.method = method, .heuristic = parse_heuristic(called)});
                ASSERT_TRUE(solution.optimal());
                ASSERT_EQ(solution.length, 18);
                ASSERT_EQ(name(solution.heuristic.value()), called);
                nodes += solution.nodes;
            }
            EXPECT_LT(nodes, std::exchange(weaker_nodes, nodes)) << called;
        }
    }
}

TEST(Heuristics, AreRefusedWhereTheyAreNoBound) {
    Solver solver({.cache = ""});
    const Puzzle large = as_puzzle(Position::goal({5, 5}, 0));
    EXPECT_THROW(solver.solve(large, {}, {.heuristic = Heuristic::walking}), Error);
    EXPECT_THROW(solver.solve(large, {}, {.metric = Metric::multi, .heuristic = Heuristic::misplaced}), Error);
}

TEST(TableSets, HaveIdsThatTellThemApart) {
    for (const Family family :
         {Family{Metric::single, {5, 5}, 0}, {Metric::single, {4, 4}, 1}, {Metric::multi, {4, 4}, 0}}) {
        std::set<EngineId> ids;
        for (const TableSet& set : table_sets(family))
            EXPECT_TRUE(set.id() >= first_table_set_id && ids.insert(set.id()).second);
    }
}

}  // namespace
}  // namespace taquin::testing
