#include "engines/plain/conflict_engine.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "bounds/conflict_board.hpp"
#include "bounds/misplaced.hpp"
#include "bounds/walking.hpp"
#include "puzzle/symmetry.hpp"
#include "support/engines.hpp"
#include "support/oracle.hpp"

namespace taquin {
namespace {

using Result = Iteration::Result;
using testing::Oracle;
using testing::scrambled;

Path shortest_path(const Position& position, int threads = 1) {
    const ConflictEngine engine;
    Budget budget;
    for (int bound = engine.lower_bound(position);; bound += 2) {
        const Iteration iteration = search_within(engine, position, bound, budget, threads);
        if (iteration.result == Result::none) continue;
        EXPECT_TRUE(solves(position, iteration.path));
        EXPECT_EQ(length(iteration.path), bound);
        return iteration.path;
    }
}

TEST(ConflictEngine, CountsTilesThatMustLeaveNotPairs) {
    const Position position = to_position(Puzzle(Board({3, 3}, {7, 8, 0, 6, 5, 4, 1, 2, 3})));
    EXPECT_EQ(ConflictEngine().lower_bound(position), manhattan_distance(position) + 2 * (2 + 1 + 2));
    EXPECT_EQ(shortest_path(position).size(), 26);
}

TEST(ConflictEngine, ShortAndLongLinesCountAlike) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        std::vector<int> line = Position::goal({1, 63}, 0).tiles;
        random.shuffle(std::span(line));
        for (int& tile : line) tile = random.below(4) == 0 ? other_line : tile;
        line.resize(200, other_line);
        const auto at = [&](int place) { return line[place]; };
        ASSERT_EQ(tiles_to_leave(63, at), tiles_to_leave(200, at));
    }
}

TEST(ConflictEngine, KeepsItsBoundThroughMoves) {
    Random random(2);
    for (const Shape shape : {Shape{2, 2}, {3, 4}, {5, 5}, {1, 7}, {2, 70}, {64, 3}}) {
        Position position = Position::goal(shape, random.below(shape.cells()));
        ConflictBoard board(position);
        for (int step = 0; step < 5000; ++step) {
            const Move move = all_moves[random.below(4)];
            const bool legal = position.apply(move);
            ASSERT_EQ(board.can_move(move), legal);
            if (legal) board.apply(move, board.change(move));
            ASSERT_EQ(board.bound(), ConflictBoard(position).bound());
        }
    }
}

TEST(ConflictEngine, AgreesWithBreadthFirstSearch) {
    Random random(3);
    for (const Shape shape : {Shape{1, 5}, {4, 1}, {2, 2}, {2, 3}, {4, 2}, {3, 4}, {6, 6}}) {
        const Oracle oracle(shape, random.below(shape.cells()), Metric::single, shape.cells() > 8 ? 10 : 100);
        for (int distance = 0; distance <= oracle.greatest(); ++distance) {
            const std::vector<Position>& layer = oracle.layers()[distance];
            for (int sample = 0; sample < 10; ++sample) {
                ASSERT_EQ(length(shortest_path(layer[random.below(layer.size())])), distance);
            }
        }
    }
}

TEST(ConflictEngine, ProvesEasyLargeBoards) {
    Random random(4);
    for (const Shape shape : {Shape{10, 10}, {3, 100}, {256, 256}}) {
        for (int round = 0; round < 5; ++round) {
            EXPECT_LE(shortest_path(scrambled(shape, shape.cells() - 1, 30, random)).size(), 30);
        }
    }
}

TEST(ConflictEngine, FollowsVeryLongPaths) {
    // A snake through every cell moves each tile once.
    const Shape shape{256, 256};
    Position position = Position::goal(shape, 0);
    for (int row = 0; row < shape.rows; ++row) {
        for (int step = 1; step < shape.cols; ++step) position.apply(row % 2 == 0 ? Move::right : Move::left);
        position.apply(Move::down);
    }
    EXPECT_EQ(length(shortest_path(position, 3)), shape.cells() - 1);
}

TEST(ConflictEngine, StopsWithItsBudget) {
    Random random(6);
    const Position position = random_position({8, 8}, 0, random);
    const ConflictEngine engine;
    for (const int threads : {1, 3}) {
        for (const std::uint64_t nodes : {10, 400'000}) {
            const Limits limits{.nodes = nodes};
            Budget budget(limits);
            EXPECT_EQ(search_within(engine, position, engine.lower_bound(position) + 30, budget, threads).result,
                      Result::stopped);
            EXPECT_LT(budget.nodes(), nodes * 3 / 2);
        }
    }
}

template <class B>
class PlainBound : public ::testing::Test {};
using Bounds = ::testing::Types<MisplacedTiles, WalkingDistance>;
TYPED_TEST_SUITE(PlainBound, Bounds, ::testing::internal::DefaultNameGenerator);

TYPED_TEST(PlainBound, NeverOverestimatesAndFollowsMoves) {
    for (const auto& [shape, home] : {std::pair{Shape{3, 2}, 3}, {{2, 5}, 0}, {{5, 3}, 13}, {{1, 4}, 2}, {{4, 4}, 5}}) {
        const TypeParam bound(shape, home);
        const Oracle oracle(shape, home, Metric::single, shape.cells() > 6 ? 11 : 100);
        for (int distance = 0; distance <= oracle.greatest(); ++distance) {
            for (const Position& position : oracle.layers()[distance]) {
                const auto state = bound.start(position);
                ASSERT_LE(bound.value(state), distance);
                ASSERT_EQ(bound.value(state) == 0, distance == 0);
                for (const Position& next : testing::successors(position)) {
                    ASSERT_EQ(bound.after(state, {position.tiles[next.blank], next.blank, position.blank}),
                              bound.start(next));
                }
            }
        }
    }
}

TYPED_TEST(PlainBound, ProvesWhatLinearConflictsDo) {
    Random random(7);
    const PlainEngine<TypeParam> engine({4, 3}, 1);
    for (int steps = 0; steps < 24; ++steps) {
        const Position position = scrambled({4, 3}, 1, steps, random);
        ASSERT_EQ(testing::prove(engine, position, 1 + steps % 2).first, length(shortest_path(position)));
    }
}

TEST(WalkingDistance, CountsTilesThatShareALineAndRefusesLargeBoards) {
    // Two tiles exchange rows, and the blank must go up and come back to let them.
    const Position position{{3, 3}, {3, 1, 2, 0, 4, 5, 7, 6, 8}, 8};
    const WalkingDistance bound({3, 3}, 8);
    EXPECT_GT(bound.value(bound.start(position)), manhattan_distance(position));
    EXPECT_THROW(WalkingDistance({5, 5}, 0), Error);
    EXPECT_THROW(WalkingDistance({8, 2}, 0), Error);
}

}  // namespace
}  // namespace taquin
