#include <gtest/gtest.h>

#include <algorithm>

#include "puzzle/labels.hpp"
#include "puzzle/numbering.hpp"
#include "puzzle/parity.hpp"
#include "puzzle/symmetry.hpp"
#include "support/oracle.hpp"

namespace taquin {
namespace {

TEST(Solvability, AgreesWithBreadthFirstSearch) {
    Random random(1);
    for (const Shape shape : {Shape{1, 2}, {1, 5}, {4, 1}, {2, 2}, {2, 3}, {3, 2}}) {
        for (int home = 0; home < shape.cells(); ++home) {
            const testing::Oracle oracle(shape, home);
            std::vector<Label> labels = goal_board(shape, Goal::ordered, home % 2 * shape.cells()).labels();
            std::vector<Label> shuffled = labels;
            random.shuffle(std::span(shuffled));
            const Board goal(shape, shuffled, shuffled[home]);
            do {
                const Puzzle puzzle(Board(shape, labels, goal.blank()), goal);
                const bool reached = oracle.distance(to_position(puzzle)).has_value();
                ASSERT_EQ(is_solvable(puzzle), reached);
                ASSERT_EQ(is_solvable(to_position(puzzle)), reached);

                const Board fixed = make_solvable(puzzle);
                ASSERT_EQ(fixed == puzzle.board(), reached);
                ASSERT_EQ(fixed.blank_cell(), puzzle.board().blank_cell());
                ASSERT_TRUE(oracle.distance(to_position(Puzzle(fixed, goal))));
            } while (std::ranges::next_permutation(labels).found);
        }
    }
}

TEST(Solvability, HoldsOnLargeBoards) {
    Random random(2);
    for (const Shape shape : {Shape{8, 8}, {5, 13}, {30, 31}}) {
        const Board goal = goal_board(shape, Goal::snail, shape.cells());
        Position position = testing::scrambled(shape, goal.blank_cell(), 5001, random);
        EXPECT_TRUE(is_solvable(Puzzle(to_board(position, goal), goal)));
        swap_last_tiles(position.tiles, position.blank);
        EXPECT_FALSE(is_solvable(Puzzle(to_board(position, goal), goal)));
    }
}

TEST(Solvability, Teaches) {
    EXPECT_EQ(explain_solvability(Puzzle(Board({2, 3}, {2, 1, 3, 4, 5, 0}))),
              "the board has 1 inversion (odd), and its goal 0 inversions (even); on an odd width no move changes that "
              "parity, so the two can never match");
    EXPECT_TRUE(explain_solvability(Puzzle(Board({2, 2}, {1, 2, 0, 3}))).ends_with("and they do"));
    EXPECT_EQ(explain_solvability(Puzzle(Board({1, 4}, {2, 0, 3, 1}))),
              "in a single row tiles never pass each other, and tile 2 comes before 1 here but after it in the goal");
    EXPECT_EQ(reachable_goals(Board({3, 3}, {1, 3, 4, 8, 0, 2, 7, 6, 5})), std::vector{Goal::snail});
}

TEST(Numbering, CoversTheSolvablePositionsOnce) {
    for (const Shape shape : {Shape{1, 2}, {5, 1}, {2, 2}, {3, 2}}) {
        for (int home = 0; home < shape.cells(); ++home) {
            const testing::Oracle oracle(shape, home);
            const Numbering numbering(shape, home);
            ASSERT_EQ(numbering.count(), oracle.size());
            EXPECT_TRUE(numbering.position(0).solved());
            for (std::uint64_t number = 0; number < numbering.count(); ++number) {
                const Position position = numbering.position(number);
                ASSERT_TRUE(oracle.distance(position));
                ASSERT_EQ(numbering.number(position), number);
                ASSERT_EQ(position.blank == home, number < numbering.count(true));
            }
        }
    }
}

TEST(Solvability, TrustsNothingInAStoredPosition) {
    EXPECT_TRUE(is_solvable_board({{2, 2}, {1, 0, 2, 3}, 1}));
    EXPECT_FALSE(is_solvable_board({{2, 2}, {1, 0, 2, 3}, 2}));
    for (const int blank : {-1, 4}) EXPECT_FALSE(is_solvable_board({{2, 2}, {0, 1, 2, 3}, blank}));
    for (const int tile : {-1, 2, 4}) EXPECT_FALSE(is_solvable_board({{2, 2}, {0, 1, 2, tile}, 0}));
    for (const Shape shape : {Shape{2, 3}, {-2, -2}, {4, (1 << 30) + 1}}) {
        EXPECT_FALSE(is_solvable_board({shape, {0, 1, 2, 3}, 0}));
    }
    EXPECT_FALSE(is_solvable_board({{1, 1}, {0}, 0}));
}

TEST(Oracle, KnowsTheSmallPuzzles) {
    EXPECT_EQ(testing::Oracle({2, 3}, 5).greatest(), 21);
    EXPECT_EQ(testing::Oracle({2, 3}, 5, Metric::multi).greatest(), 20);
    const testing::Oracle whole({2, 3}, 0);
    EXPECT_EQ(testing::Oracle({2, 3}, 0, Metric::single, 6).far_distance(whole.layers().back()[0]), 21);
}

}  // namespace
}  // namespace taquin
