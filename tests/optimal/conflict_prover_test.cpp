#include "optimal/conflict_prover.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "optimal/conflict_board.hpp"
#include "puzzle/symmetry.hpp"
#include "support/oracle.hpp"

namespace taquin {
namespace {

using Result = Iteration::Result;
using testing::Oracle;
using testing::scrambled;

Path shortest_path(const Position& position, int threads = 1) {
    const ConflictProver prover(position.shape, position.home());
    Budget budget;
    for (int bound = prover.lower_bound(position);; bound += 2) {
        const Iteration iteration = prover.search(position, bound, budget, threads);
        if (iteration.result == Result::none) continue;
        EXPECT_TRUE(solves(position, iteration.path));
        EXPECT_EQ(length(iteration.path), bound);
        return iteration.path;
    }
}

TEST(ConflictProver, CountsTilesThatMustLeaveNotPairs) {
    const Position position = to_position(Puzzle(Board({3, 3}, {7, 8, 0, 6, 5, 4, 1, 2, 3})));
    EXPECT_EQ(ConflictProver({3, 3}, 8).lower_bound(position), manhattan_distance(position) + 2 * (2 + 1 + 2));
    EXPECT_EQ(shortest_path(position).size(), 26);
}

TEST(ConflictProver, ShortAndLongLinesCountAlike) {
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

TEST(ConflictProver, KeepsItsBoundThroughMoves) {
    Random random(2);
    for (const Shape shape : {Shape{2, 2}, {3, 4}, {5, 5}, {1, 7}, {2, 70}, {64, 3}}) {
        Position position = Position::goal(shape, random.below(shape.cells()));
        ConflictBoard board(position);
        for (int step = 0; step < 5000; ++step) {
            const Move move = all_moves[random.below(4)];
            const bool legal = position.apply(move);
            ASSERT_EQ(board.can_move(move), legal);
            if (legal) board.apply(move, board.raises(move));
            ASSERT_EQ(board.bound(), ConflictBoard(position).bound());
        }
    }
}

TEST(ConflictProver, AgreesWithBreadthFirstSearch) {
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

TEST(ConflictProver, ProvesEasyLargeBoards) {
    Random random(4);
    for (const Shape shape : {Shape{10, 10}, {3, 100}, {256, 256}}) {
        for (int round = 0; round < 5; ++round) {
            EXPECT_LE(shortest_path(scrambled(shape, shape.cells() - 1, 30, random)).size(), 30);
        }
    }
}

TEST(ConflictProver, FollowsVeryLongPaths) {
    // A snake through every cell moves each tile once.
    const Shape shape{256, 256};
    Position position = Position::goal(shape, 0);
    for (int row = 0; row < shape.rows; ++row) {
        for (int step = 1; step < shape.cols; ++step) position.apply(row % 2 == 0 ? Move::right : Move::left);
        position.apply(Move::down);
    }
    EXPECT_EQ(length(shortest_path(position, 3)), shape.cells() - 1);
}

TEST(ConflictProver, ThreadsSearchTheSameTree) {
    Random random(5);
    const Position hard = random_position({5, 5}, 24, random);
    const ConflictProver prover(hard.shape, 24);
    std::uint64_t nodes = 0;
    for (int bound = prover.lower_bound(hard); nodes < 500'000; bound += 2) {
        Budget alone;
        Budget shared;
        const Iteration one = prover.search(hard, bound, alone, 1);
        const Iteration many = prover.search(hard, bound, shared, 4);
        ASSERT_EQ(one.result, Result::none);
        ASSERT_EQ(many.result, Result::none);
        EXPECT_EQ(many.expanded, one.expanded);
        EXPECT_EQ(shared.nodes(), nodes = alone.nodes());
    }
    for (int round = 0; round < 5; ++round) {
        const Position position = scrambled({4, 4}, 15, 60, random);
        EXPECT_EQ(shortest_path(position, 3).size(), shortest_path(position).size());
    }
}

TEST(ConflictProver, StopsWithItsBudget) {
    Random random(6);
    const Position position = random_position({8, 8}, 0, random);
    const ConflictProver prover(position.shape, 0);
    for (const int threads : {1, 3}) {
        for (const std::uint64_t nodes : {10, 400'000}) {
            const Limits limits{.nodes = nodes};
            Budget budget(limits);
            EXPECT_EQ(prover.search(position, prover.lower_bound(position) + 30, budget, threads).result,
                      Result::stopped);
            EXPECT_LT(budget.nodes(), nodes * 3 / 2);
        }
    }
}

}  // namespace
}  // namespace taquin
