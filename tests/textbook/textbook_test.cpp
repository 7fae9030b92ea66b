#include "textbook/textbook.hpp"

#include <gtest/gtest.h>

#include "engines/plain/conflict_engine.hpp"
#include "platform/threads.hpp"
#include "puzzle/symmetry.hpp"
#include "support/oracle.hpp"
#include "support/refusal.hpp"

namespace taquin {
namespace {

using testing::Oracle;
using testing::scrambled;

constexpr std::array breadth_first_methods{Method::bfs_chain, Method::bfs_linear, Method::bfs_double, Method::bfs_rank};

Outcome textbook_search(const Position& position, const TextbookOptions& options, Budget& budget) {
    return TextbookSolver().search(position, options, budget);
}

std::vector<TextbookOptions> informed_options() {
    std::vector<TextbookOptions> all;
    for (const Method method : {Method::astar, Method::idastar}) {
        for (const Heuristic heuristic : {Heuristic::manhattan, Heuristic::conflicts, Heuristic::tables}) {
            all.push_back({.method = method, .heuristic = heuristic});
        }
    }
    return all;
}

std::vector<TextbookOptions> all_options(Metric metric = Metric::single) {
    std::vector<TextbookOptions> all = metric == Metric::single ? informed_options() : std::vector<TextbookOptions>{};
    for (const Method method : breadth_first_methods) all.push_back({method, metric});
    all.push_back({Method::bfs_bidirectional, metric});
    return all;
}

Outcome expect_length(TextbookSolver& solver, const Position& position, const TextbookOptions& options, int distance) {
    Budget budget;
    Outcome outcome = solver.search(position, options, budget);
    EXPECT_TRUE(outcome.path && solves(position, *outcome.path));
    EXPECT_EQ(length(outcome.path.value_or(Path{}), options.metric), distance);
    EXPECT_EQ(outcome.lower_bound, distance);
    EXPECT_LE(outcome.root_bound, distance);
    EXPECT_LE(outcome.expanded, budget.nodes());
    return outcome;
}

Position hardest_3x3() { return to_position(Puzzle(Board({3, 3}, {8, 6, 7, 2, 5, 4, 3, 0, 1}))); }

TEST(Textbook, EveryMethodAgreesWithTheOracle) {
    Random random(1);
    TextbookSolver solver;
    for (const Metric metric : {Metric::single, Metric::multi}) {
        for (const Shape shape : {Shape{1, 2}, {5, 1}, {2, 2}, {2, 3}, {4, 2}, {3, 3}, {2, 5}}) {
            const Oracle oracle(shape, random.below(shape.cells()), metric, shape.cells() > 8 ? 11 : 100);
            for (const std::vector<Position>& layer : oracle.layers()) {
                const Position& position = layer[random.below(layer.size())];
                for (const TextbookOptions& options : all_options(metric)) {
                    expect_length(solver, position, options, *oracle.distance(position));
                }
            }
        }
    }
}

TEST(Textbook, TakesLargerBoardsNearTheirGoal) {
    Random random(2);
    TextbookSolver solver;
    for (const Shape shape : {Shape{4, 4}, {1, 16}, {1, 64}, {3, 7}, {7, 6}, {16, 16}}) {
        const Position position = scrambled(shape, shape.cells() - 1, 12, random);
        const int distance = Oracle(shape, position.home(), Metric::single, 6).far_distance(position);
        for (TextbookOptions options : all_options()) {
            const bool informed = options.method == Method::astar || options.method == Method::idastar;
            const int limit = !informed ? 16 : options.heuristic == Heuristic::tables ? 64 : 256;
            if (options.method == Method::bfs_rank || shape.cells() > limit) continue;
            options.partition = {{shape.cells() - 2, shape.cells() - 3}};
            expect_length(solver, position, options, distance);
        }
    }
}

TEST(Textbook, HeuristicsAgreeOnDeepBoards) {
    Random random(3);
    TextbookSolver solver;
    for (int round = 0; round < 12; ++round) {
        const Position position = random_position({3, 4}, 5, random);
        Budget budget;
        const Outcome reference = textbook_search(position, {}, budget);
        EXPECT_EQ(reference.root_bound, ConflictEngine().lower_bound(position));
        for (const TextbookOptions& options : informed_options()) {
            expect_length(solver, position, options, reference.lower_bound);
        }
    }
}

TEST(Textbook, OneGroupOfAllTilesIsExact) {
    const Oracle oracle({2, 4}, 1);
    TextbookSolver solver;
    const TextbookOptions options{.heuristic = Heuristic::tables, .partition = {{7, 0, 2, 3, 4, 5, 6}}};
    for (int distance = 0; distance <= oracle.greatest(); ++distance) {
        EXPECT_EQ(expect_length(solver, oracle.layers()[distance][0], options, distance).root_bound, distance);
    }
}

TEST(Textbook, VisitedSetsDifferOnlyInProbes) {
    TextbookSolver solver;
    std::vector<Outcome> outcomes;
    for (const Method method : breadth_first_methods) {
        outcomes.push_back(expect_length(solver, hardest_3x3(), {method}, 31));
        EXPECT_EQ(outcomes.back().expanded, outcomes[0].expanded);
        EXPECT_EQ(outcomes.back().path, outcomes[0].path);
    }
    EXPECT_LT(outcomes[0].probes.value(), outcomes[2].probes.value());
    EXPECT_LT(outcomes[2].probes.value(), outcomes[1].probes.value());
    EXPECT_FALSE(outcomes[3].probes);
}

TEST(Textbook, NodeCountsDoNotDependOnKeptTables) {
    const TextbookOptions options{.heuristic = Heuristic::tables};
    Budget fresh;
    textbook_search(hardest_3x3(), options, fresh);
    TextbookSolver solver;
    parallel_for(4, 12, [&](std::size_t index, int) {
        Budget budget;
        solver.search(index % 3 == 0 ? Position::goal({3, 3}, 0) : hardest_3x3(), options, budget);
        EXPECT_EQ(budget.nodes(), index % 3 == 0 ? 0 : fresh.nodes());
    });
}

TEST(Textbook, LimitsLeaveAProvenBound) {
    for (TextbookOptions options : all_options()) {
        const auto expect_stopped = [&](const Limits& limits) {
            Budget budget(limits);
            const Outcome outcome = textbook_search(hardest_3x3(), options, budget);
            EXPECT_FALSE(outcome.path);
            EXPECT_GT(outcome.lower_bound, 0);
            EXPECT_LE(outcome.lower_bound, 31);
            return budget.nodes();
        };
        EXPECT_LE(expect_stopped({.nodes = 20}), 40);
        EXPECT_EQ(expect_stopped({.time = Seconds{}}), 0);
        options.memory = 60'000;
        if (options.method != Method::idastar && options.heuristic != Heuristic::tables) expect_stopped({});
    }
}

TEST(Textbook, RefusesWhatItCannotDo) {
    const auto refusal = [](Shape shape, const TextbookOptions& options) {
        Budget budget;
        return testing::refusal([&] { textbook_search(Position::goal(shape, 0), options, budget); });
    };
    EXPECT_EQ(refusal({5, 5}, {Method::bfs_chain}), "5x5 is too large for breadth-first search: the limit is 16 cells");
    EXPECT_EQ(refusal({4, 4}, {Method::bfs_rank}),
              "4x4 is too large for bfs-rank: a bit for each of its 20922789888000 orders takes 2.4 TiB of memory, "
              "but the limit is 1 GiB");
    EXPECT_EQ(refusal({17, 16}, {Method::astar}), "17x16 is too large for astar: the limit is 256 cells");
    EXPECT_NE(refusal({9, 9}, {.heuristic = Heuristic::tables}), "");
    EXPECT_NE(refusal({3, 3}, {Method::astar, Metric::multi}).find("no bound"), std::string::npos);

    const auto partition_refusal = [&](const textbook::Groups& groups) {
        return refusal({8, 8}, {.heuristic = Heuristic::tables, .partition = groups});
    };
    EXPECT_EQ(partition_refusal({{1, 2}, {3, 2}}), "group 2 of the partition shares a tile with group 1");
    EXPECT_EQ(partition_refusal({{1, 1}}), "group 1 of the partition names a tile twice");
    EXPECT_EQ(partition_refusal({{1}, {}}), "group 2 of the partition is empty");
    EXPECT_EQ(partition_refusal({{0, 1}}), "group 1 of the partition holds the blank, which belongs to no group");
    EXPECT_EQ(partition_refusal({{64}}), "group 1 of the partition names a tile that is not on the board");
    std::vector<int> all_tiles = Position::goal({8, 8}, 0).tiles;
    all_tiles.erase(all_tiles.begin());
    EXPECT_TRUE(partition_refusal({all_tiles}).starts_with("the partition, with a group of 63 tiles, is too large"));
}

}  // namespace
}  // namespace taquin
