#include "taquin/generate.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <map>
#include <set>

#include "support/refusal.hpp"
#include "taquin/puzzle.hpp"

namespace taquin {
namespace {

using Labels = std::vector<Label>;
using testing::refusal;

TEST(Generator, GivesTheSameUniqueBoardsInAnyMemory) {
    for (const Shape shape : {Shape{2, 4}, {3, 3}, {4, 4}, {3, 7}}) {
        Generator roomy(goal_board(shape), 5, {.unique = true});
        Generator cramped(goal_board(shape), 5, {.unique = true, .memory = 1});
        for (int board = 0; board < 20'159; ++board) ASSERT_EQ(cramped.next(), roomy.next()) << board;
    }
}

// These boards are a promise to users. If this test fails, the code is wrong.
TEST(Generator, SeedsNeverChange) {
    Generator plain(goal_board({4, 4}), 7);
    EXPECT_EQ(plain.next().labels(), (Labels{10, 4, 14, 3, 15, 5, 8, 7, 1, 9, 2, 6, 12, 13, 11, 0}));
    EXPECT_EQ(plain.next().labels(), (Labels{3, 1, 9, 2, 0, 15, 6, 14, 11, 8, 5, 13, 7, 4, 10, 12}));

    Generator at_home(goal_board({3, 4}), std::numeric_limits<std::uint64_t>::max(), {.blank_home = true});
    EXPECT_EQ(at_home.next().labels(), (Labels{5, 1, 10, 7, 2, 11, 9, 8, 4, 3, 6, 0}));

    Generator unique(goal_board({2, 3}), 1, {.unique = true});
    EXPECT_EQ(unique.next().labels(), (Labels{3, 0, 5, 4, 2, 1}));
    EXPECT_EQ(unique.next().labels(), (Labels{4, 1, 2, 0, 5, 3}));
}

/// Checks by chi-squared that `draw` gives each of the boards as often as any other.
template <class Draw>
void expect_uniform(const Board& goal, GenerateOptions options, Draw draw) {
    constexpr int each = 100;
    const std::uint64_t population = Generator(goal, 0, options).population();
    std::map<Labels, int> counts;
    for (std::uint64_t index = 0; index < each * population; ++index) ++counts[draw(index).labels()];
    ASSERT_EQ(counts.size(), population);
    double chi_squared = 0;
    for (const auto& [labels, count] : counts) {
        const Board board(goal.shape(), labels, goal.blank());
        EXPECT_TRUE(is_solvable(Puzzle(board, goal)));
        EXPECT_NE(board, goal);
        EXPECT_TRUE(!options.blank_home || board.blank_cell() == goal.blank_cell());
        chi_squared += std::pow(count - each, 2) / each;
    }
    EXPECT_LT(chi_squared, population + 5 * std::sqrt(2.0 * population));
}

TEST(Generator, IsUniform) {
    for (const Board& goal : {goal_board({2, 3}), goal_board({3, 2}, Goal::snail, 5),
                              goal_board({2, 2}, Goal::ordered, 1), goal_board({1, 5}, Goal::ordered, 2)}) {
        for (const bool blank_home : {false, true}) {
            if (blank_home && goal.shape().rows == 1) continue;
            Generator generator(goal, 1, {blank_home});
            expect_uniform(goal, {blank_home}, [&](std::uint64_t) { return generator.next(); });
            expect_uniform(goal, {blank_home}, [&](std::uint64_t seed) {
                return Generator(goal, seed, {blank_home, true}).next();
            });
        }
    }
}

TEST(Generator, UniqueGivesEveryBoardOnce) {
    for (const Shape shape : {Shape{1, 2}, {30, 1}, {2, 2}, {2, 4}}) {
        const Board goal = goal_board(shape);
        Generator generator(goal, 3, {.unique = true});
        std::set<Labels> seen{goal.labels()};
        for (std::uint64_t index = 0; index < generator.population(); ++index) {
            const Board board = generator.next();
            ASSERT_TRUE(is_solvable(Puzzle(board)));
            ASSERT_TRUE(seen.insert(board.labels()).second);
        }
        EXPECT_NE(refusal([&] { return generator.next(); }).find(std::to_string(seen.size() - 1)), std::string::npos);
    }
}

TEST(Generator, CountsItsBoards) {
    EXPECT_EQ(Generator(goal_board({3, 3}), 0).population(), 181'439);
    EXPECT_EQ(Generator(goal_board({3, 3}), 0, {.blank_home = true}).population(), 20'159);
    EXPECT_EQ(Generator(goal_board({3, 7}), 0, {.blank_home = true}).population(), 1'216'451'004'088'319'999U);
    EXPECT_EQ(Generator(goal_board({3, 7}), 0).population(), std::numeric_limits<std::uint64_t>::max());
    EXPECT_NE(refusal([] { return Generator(goal_board({1, 4}), 0, {.blank_home = true}); }), "");
}

TEST(Generator, DrawsSolvableLargeBoards) {
    for (const Shape shape : {Shape{4, 5}, {3, 7}, {40, 33}}) {
        const Board goal = goal_board(shape, Goal::snail);
        for (const GenerateOptions options : {GenerateOptions{}, {true, false}, {false, true}, {true, true}}) {
            Generator generator(goal, 5, options);
            for (int round = 0; round < 20; ++round) ASSERT_TRUE(is_solvable(Puzzle(generator.next(), goal)));
        }
    }
}

}  // namespace
}  // namespace taquin
