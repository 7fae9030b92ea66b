#include "solver/policy.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "solver/table_sets.hpp"

namespace taquin {
namespace {

TEST(Policy, GivesTheFavouredSideNearlyAllTheTime) {
    const auto share_of_proof = [](Standing standing) {
        for (int turn = 0; turn < 1000; ++turn)
            (next_turn(standing) == Turn::shorten ? standing.shortening : standing.proving) += 0.001;
        return standing.proving;
    };
    EXPECT_NEAR(share_of_proof({.cells = 25, .has_limit = false, .gap = 30}), 0.985, 0.005);
    EXPECT_NEAR(share_of_proof({.cells = 25, .has_limit = true, .gap = 30}), 0.06, 0.01);
    EXPECT_NEAR(share_of_proof({.cells = 25, .has_limit = true, .gap = 30, .shortening = 5}), 1, 0.01);
    EXPECT_NEAR(share_of_proof({.cells = 100, .has_limit = false, .gap = 200}), 0.06, 0.01);
    EXPECT_NEAR(share_of_proof({.cells = 100, .has_limit = true, .gap = 1}), 0.94, 0.01);
    EXPECT_NEAR(share_of_proof({.cells = 100, .can_shorten = false, .gap = 200}), 1, 0.01);
}

TEST(Policy, BreaksOffAProofThatIsOutOfReach) {
    const Standing far{.cells = 49, .has_limit = true, .gap = 60, .shortening = 1};
    EXPECT_EQ(next_turn(far), Turn::prove_briefly);
    Standing long_iteration = far;
    long_iteration.next_iteration = 1;
    EXPECT_EQ(next_turn(long_iteration), Turn::shorten);
    long_iteration.walkers = 64;
    EXPECT_EQ(next_turn(long_iteration), Turn::prove_briefly);
}

TEST(Policy, AllowsALastRoundOnlyAfterTheProofsShare) {
    Standing far{.cells = 25, .has_limit = true, .gap = 10, .shortening = 0.2, .proving = 0.02, .last_round = 1.8};
    EXPECT_TRUE(allows_last_round(far));
    EXPECT_EQ(next_turn(far), Turn::prove_briefly);
    far.proving = 0.13;
    EXPECT_EQ(next_turn(far), Turn::shorten);
    far.last_round = 30;
    EXPECT_FALSE(allows_last_round(far));
    EXPECT_TRUE(allows_last_round({.cells = 49, .has_limit = true, .gap = 30, .last_round = 30}));
    EXPECT_FALSE(allows_last_round({.cells = 49, .has_limit = true, .gap = 1, .shortening = 0.1, .last_round = 1}));
}

TEST(Policy, LeapsOnlyToTheLastIterationOfAProofWithoutLimit) {
    EXPECT_TRUE(should_leap({.cells = 25, .gap = 2}));
    EXPECT_FALSE(should_leap({.cells = 25}));
    EXPECT_FALSE(should_leap({.cells = 25, .gap = 1}));
    EXPECT_FALSE(should_leap({.cells = 25, .gap = 3}));
    EXPECT_FALSE(should_leap({.cells = 25, .has_limit = true, .gap = 2}));
}

TEST(Policy, CountsLaterBoardsAsLikeThoseSoFar) {
    EXPECT_DOUBLE_EQ(seconds_at_stake({.spent = 2, .next_iteration = 1}), 2.5);
    EXPECT_DOUBLE_EQ(seconds_at_stake({.spent = 2, .boards_done = 4, .later_boards = 40}), 12);
}

TEST(Policy, ExpectsEachLaterSetOfTablesToSaveTime) {
    for (const int home : {0, 1, 2, 6, 7, 12}) {
        std::vector<double> times;
        for (const TableSet& set : table_sets({Metric::single, {5, 5}, home})) {
            if (set.relative_time) times.push_back(*set.relative_time);
        }
        // The centre has one catalogue with groups of seven, which keeps some of six. The other homes have three.
        ASSERT_EQ(times.size(), home == 12 ? 3 : 5) << home;
        EXPECT_TRUE(std::ranges::is_sorted(times, std::greater())) << home;
        EXPECT_NEAR(times.back() / times.front(), home == 12 ? 0.5 : 0.44, 0.05) << home;
    }
}

TEST(Policy, LeavesMostOfALimitToTheSearch) {
    EXPECT_DOUBLE_EQ(allowance(100, Turn::prove, std::nullopt, 2), 100);
    EXPECT_DOUBLE_EQ(allowance(100, Turn::prove, 10, 2), 10);
    EXPECT_DOUBLE_EQ(allowance(100, Turn::prove_briefly, 10, 2), 3);
    EXPECT_DOUBLE_EQ(allowance(1, Turn::prove, 10, 2), 1);
}

TEST(Policy, NeverReservesLessOrProvesLessUnderAHigherLimit) {
    for (int power = -30; power < 20; ++power) {
        const double limit = std::pow(1.5, power);
        EXPECT_GE(reserve_of(1.5 * limit), reserve_of(limit));
        EXPECT_GE(1.5 * limit - reserve_of(1.5 * limit), limit - reserve_of(limit));
    }
}

}  // namespace
}  // namespace taquin
