#include "taquin/distance.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <set>

#include "engines/plain/conflict_engine.hpp"
#include "generate/distance_walk.hpp"
#include "proof/driver.hpp"
#include "puzzle/symmetry.hpp"
#include "support/oracle.hpp"
#include "support/refusal.hpp"

namespace taquin {
namespace {

using Labels = std::vector<Label>;
using testing::Oracle;

constexpr Metric multi = Metric::multi;
const Limits unhurried{.optimal = true};

class DistanceTest : public ::testing::Test {
protected:
    std::string refusal(const Board& goal, Distance distance, GenerateOptions options = {}) {
        return testing::refusal([&] { DistanceGenerator(solver, goal, distance, 1, options); });
    }

    /// Checks a few boards against `true_length(position)`.
    template <class TrueLength>
    void expect_lengths(const Board& goal, Distance distance, bool blank_home, TrueLength true_length) {
        DistanceGenerator generator(solver, goal, distance, 1, {blank_home, true});
        std::set<Labels> seen;
        for (int round = 0; round < 3; ++round) {
            const RatedBoard rated = generator.next(unhurried);
            EXPECT_EQ(rated.length, true_length(to_position(Puzzle(rated.board, goal))));
            if (rated.path) {
                EXPECT_TRUE(verify(Puzzle(rated.board, goal), *rated.path).solved);
                EXPECT_EQ(length(*rated.path, distance.metric), rated.length);
            }
            EXPECT_GE(rated.length, distance.least);
            EXPECT_LE(rated.length, distance.most);
            EXPECT_TRUE(!blank_home || rated.board.blank_cell() == goal.blank_cell());
            EXPECT_TRUE(seen.insert(rated.board.labels()).second);
        }
    }

    Solver solver{{.threads = 1, .memory = 64 << 20, .cache = ""}};
};

int proven_length(const Position& position) {
    const ConflictEngine engine;
    Budget budget;
    int bound = engine.lower_bound(position);
    while (search_within(engine, position, bound, budget, 1).result != Iteration::Result::found) bound += 2;
    return bound;
}

int conflict_bound(const Position& position) { return ConflictEngine().lower_bound(position); }

TEST_F(DistanceTest, UniqueGivesExactlyTheBoardsInRange) {
    for (const Board& goal : {goal_board({2, 3}), goal_board({4, 2}, Goal::snail, 7), goal_board({4, 4}, Goal::snail),
                              goal_board({1, 20}, Goal::ordered, 6)}) {
        for (const Distance distance : {Distance{0, 6}, {4, 4}, {1, 5, multi}}) {
            const Oracle oracle(goal.shape(), goal.blank_cell(), distance.metric, distance.most);
            for (const bool blank_home : {false, true}) {
                std::set<Labels> wanted;
                for (int length = std::max(distance.least, 1); length <= oracle.greatest(); ++length) {
                    for (const Position& position : oracle.layers()[length]) {
                        if (!blank_home || position.blank == goal.blank_cell()) wanted.insert(position.tiles);
                    }
                }
                if (wanted.empty()) {
                    EXPECT_NE(refusal(goal, distance, {blank_home}), "");
                    continue;
                }
                DistanceGenerator generator(solver, goal, distance, 2, {blank_home, true});
                while (!wanted.empty()) {
                    const RatedBoard rated = generator.next();
                    const Position position = to_position(Puzzle(rated.board, goal));
                    ASSERT_EQ(wanted.erase(position.tiles), 1);
                    ASSERT_EQ(rated.length, oracle.distance(position));
                }
                EXPECT_NE(testing::refusal([&] { generator.next(); }).find("only"), std::string::npos);
            }
        }
    }
}

TEST_F(DistanceTest, SmallBoardsAreUniformOverTheRange) {
    constexpr int boards = 23 + 25 + 28;
    DistanceGenerator generator(solver, goal_board({2, 3}), {10, 12}, 3);
    std::map<Labels, int> counts;
    for (int round = 0; round < 100 * boards; ++round) ++counts[generator.next().board.labels()];
    ASSERT_EQ(counts.size(), boards);
    double chi_squared = 0;
    for (const auto& [labels, count] : counts) chi_squared += std::pow(count - 100, 2) / 100;
    EXPECT_LT(chi_squared, boards + 5 * std::sqrt(2.0 * boards));
}

TEST_F(DistanceTest, OnlyDistanceZeroGivesTheGoal) {
    for (const Board& goal : {goal_board({1, 3}), goal_board({3, 3}), goal_board({30, 30})}) {
        EXPECT_EQ(DistanceGenerator(solver, goal, {0, 0}, 1).next().board, goal);
    }
}

TEST_F(DistanceTest, SaysWhatCanBeHad) {
    const GenerateOptions home{.blank_home = true};
    EXPECT_EQ(refusal(goal_board({3, 3}), {32, 32}),
              "there is no 3x3 board at distance 32: the greatest distance is 31");
    EXPECT_TRUE(refusal(goal_board({3, 3}, Goal::snail), {31, 40}).ends_with("is 30"));
    EXPECT_TRUE(refusal(goal_board({2, 3}), {21, 21, multi}).ends_with("is 20"));
    EXPECT_TRUE(refusal(goal_board({2, 3}), {22, 22}, home).ends_with("such distance is 20"));
    EXPECT_TRUE(refusal(goal_board({1, 50}), {50, 50}).ends_with("is 49"));
    EXPECT_TRUE(refusal(goal_board({1, 50}), {2, 2, multi}).ends_with("is 1"));
    EXPECT_TRUE(refusal(goal_board({4, 4}), {81, 90}).ends_with("the greatest distance is 80"));
    EXPECT_TRUE(refusal(goal_board({4, 3}), {34, 34, multi}).ends_with("the greatest distance is 33"));
    EXPECT_TRUE(refusal(goal_board({4, 4}, Goal::snail), {83, 83}).ends_with("none is farther than 82"));
    EXPECT_TRUE(refusal(goal_board({9, 9}), {1, 3}, home).ends_with("the least such distance is 4"));
    EXPECT_TRUE(refusal(goal_board({9, 9}), {21, 21}, home).ends_with("even number of moves"));
    EXPECT_NE(refusal(goal_board({3, 3}), {5, 4}), "");
    EXPECT_NE(refusal(goal_board({3, 3}), {-1, 4}), "");
}

TEST_F(DistanceTest, WalksAreShortestPaths) {
    Random random(4);
    Budget budget;
    for (const Metric metric : {Metric::single, multi}) {
        for (const Shape shape : {Shape{2, 4}, {5, 4}}) {
            const int depth = metric == multi ? 6 : 11;
            const Oracle oracle(shape, 5, metric, depth);
            for (int round = 0; round < 200; ++round) {
                const int length = 1 + round % depth;
                const WalkResult walk = walk_outwards({shape, 5, metric, length}, random, budget);
                ASSERT_EQ(oracle.distance(walk.found.value().position), length);
            }
        }
    }
}

TEST_F(DistanceTest, SearchFindsExactLengths) {
    for (const bool blank_home : {false, true}) {
        expect_lengths(goal_board({3, 4}), {44, 44}, blank_home, proven_length);
        expect_lengths(goal_board({4, 4}, Goal::snail), {33, 35}, blank_home, proven_length);
        expect_lengths(goal_board({5, 5}), {50, 50}, blank_home, proven_length);
        expect_lengths(goal_board({2, 30}), {40, 40}, blank_home, proven_length);
        expect_lengths(goal_board({10, 10}, Goal::snail, 100), {1, 1'000'000}, blank_home, conflict_bound);
        expect_lengths(goal_board({300, 300}), {500, 500}, blank_home, manhattan_distance);
    }
}

TEST_F(DistanceTest, SearchFindsExactMultiTileLengths) {
    for (const auto& [shape, length] : {std::pair{Shape{3, 4}, 15}, {{5, 5}, 12}}) {
        const Oracle oracle(shape, shape.cells() - 1, multi, length / 2);
        for (const bool blank_home : {false, true}) {
            expect_lengths(goal_board(shape), {length, length, multi}, blank_home,
                           [&](const Position& position) { return oracle.far_distance(position); });
        }
    }
}

TEST_F(DistanceTest, SeedsDoNotDependOnTheSolver) {
    Solver other({.threads = 3, .memory = 8 << 20, .cache = ""});
    DistanceGenerator first(solver, goal_board({3, 4}), {40, 40}, 5);
    DistanceGenerator second(other, goal_board({3, 4}), {40, 40}, 5);
    for (int round = 0; round < 5; ++round) EXPECT_EQ(first.next(unhurried).board, second.next(unhurried).board);
}

TEST_F(DistanceTest, SeedsDoNotDependOnThePlatform) {
    const auto first = [&](Shape shape, int length) {
        return DistanceGenerator(solver, goal_board(shape), {length, length}, 5).next(unhurried).board.labels();
    };
    EXPECT_EQ(first({2, 4}, 20), (Labels{6, 2, 1, 7, 5, 4, 3, 0}));
    EXPECT_EQ(first({3, 4}, 40), (Labels{11, 0, 7, 10, 6, 5, 4, 1, 8, 2, 3, 9}));
    EXPECT_EQ(first({4, 5}, 40), (Labels{1, 2, 18, 8, 4, 10, 12, 13, 3, 9, 6, 15, 14, 5, 19, 11, 7, 16, 17, 0}));
}

TEST_F(DistanceTest, LimitsEndTheSearch) {
    const std::atomic<bool> interrupt = true;
    for (const Limits& limits : {Limits{.time = Seconds{}}, Limits{.nodes = 10'000}, Limits{.interrupt = &interrupt}}) {
        for (const auto& [side, length] : {std::pair{4, 80}, {5, 150}}) {
            DistanceGenerator generator(solver, goal_board({side, side}), {length, length}, 1);
            EXPECT_NE(testing::refusal([&] { generator.next(limits); }, Error::Kind::limit), "");
        }
    }
}

}  // namespace
}  // namespace taquin
