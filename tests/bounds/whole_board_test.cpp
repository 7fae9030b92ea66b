#include <gtest/gtest.h>

#include "bounds/conflict_board.hpp"
#include "bounds/crossings.hpp"
#include "bounds/multi/counted_position.hpp"
#include "support/oracle.hpp"

namespace taquin {
namespace {

/// Calls `check(position, distance)` for every board of small shapes, and those near the goal of larger ones.
void for_known_distances(Metric metric, auto check) {
    const int near = metric == Metric::single ? 12 : 5;
    for (const auto& [shape, home, depth] : {std::tuple{Shape{1, 6}, 2, 99},
                                             {{2, 4}, 1, 99},
                                             {{3, 3}, 8, 99},
                                             {{7, 2}, 13, near + 4},
                                             {{6, 5}, 12, near}}) {
        const testing::Oracle oracle(shape, home, metric, depth);
        for (int distance = 0; distance <= oracle.greatest(); ++distance) {
            for (const Position& position : oracle.layers()[distance])
                ASSERT_NO_FATAL_FAILURE(check(position, distance));
        }
    }
}

TEST(CrossingBound, LiesBetweenLinearConflictsAndTheDistance) {
    for_known_distances(Metric::single, [](const Position& position, int distance) {
        const int bound = crossing_bound(position);
        ASSERT_LE(bound, distance);
        ASSERT_GE(bound, ConflictBoard(position).bound());
        ASSERT_EQ(bound % 2, distance % 2);
    });
}

TEST(CrossingBound, CountsTheBlanksRoundTrip) {
    Position position = Position::goal({50, 50}, 2499);
    std::swap(position.tiles[0], position.tiles[1]);
    std::swap(position.tiles[0], position.tiles[50]);
    EXPECT_EQ(crossing_bound(position), 196);
}

TEST(CrossingBound, CountsTheTilesThatPassEachOtherOnAStrip) {
    Random random(1);
    const Position position = random_position({2, 100}, 199, random);
    EXPECT_GT(crossing_bound(position), 1.4 * manhattan_distance(position));
}

TEST(CountedPosition, AllowsTheTrueNumberOfRuns) {
    for_known_distances(Metric::multi, [](const Position& position, int distance) {
        const CountedPosition counted(position);
        ASSERT_TRUE(counted.may_take(distance, false) || counted.may_take(distance, true));
        ASSERT_EQ(counted.solved(), distance == 0);
    });
}

}  // namespace
}  // namespace taquin
