#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <numeric>

#include "puzzle/permutation.hpp"
#include "support/refusal.hpp"
#include "taquin/puzzle.hpp"
#include "taquin/rank.hpp"

namespace taquin {
namespace {

using Labels = std::vector<Label>;
using testing::refusal;

std::string refusal_of(Shape shape, const Labels& labels, std::optional<Label> blank = {}) {
    return refusal([&] { return Board(shape, labels, blank); });
}

TEST(Board, FindsItsBlank) {
    EXPECT_EQ(Board({2, 2}, {1, 0, 2, 3}).blank_cell(), 1);
    EXPECT_EQ(Board({2, 2}, {1, 2, 4, 3}).blank_cell(), 2);
    EXPECT_EQ(Board({2, 2}, {1, 0, 2, 3}, 3).blank_cell(), 3);
    EXPECT_EQ(Board({2, 2}, {1, 2, 4, 3}, 1).blank_cell(), 0);
}

TEST(Board, NamesWhatIsWrong) {
    EXPECT_EQ(refusal_of({3, 3}, {1, 2, 3, 4, 5, 5, 7, 8, 0}), "tile 5 appears twice and 6 is missing");
    EXPECT_EQ(refusal_of({2, 2}, {4, 1, 1, 1}), "tile 1 appears 3 times and 2 is missing");
    EXPECT_EQ(refusal_of({2, 2}, {1, 2, 3, 3}), "tile 3 appears twice and 0, the blank, is missing");
    EXPECT_EQ(refusal_of({2, 2}, {0, 1, 0, 3}), "the blank, 0, appears twice and 2 is missing");
    EXPECT_EQ(refusal_of({2, 2}, {0, 1, 2, 4}),
              "tile 4 is too large and 3 is missing: a board of 4 cells holds 0..3 or 1..4");
    EXPECT_TRUE(refusal_of({2, 2}, {0, 1, 2, -1}).starts_with("tile -1 is negative"));
    EXPECT_EQ(refusal_of({2, 2}, {0, 1, 2}), "a 2x2 board has 4 cells, not 3");
    EXPECT_EQ(refusal_of({2, 2}, {0, 1, 2, 3}, 4), "the blank cannot be 4: the labels are 0..3");
}

TEST(Board, RefusesShapesBeforeAllocating) {
    constexpr int huge = std::numeric_limits<int>::max();
    for (const Shape shape : {Shape{1001, 1000}, {65536, 65536}, {huge, huge}}) {
        EXPECT_TRUE(refusal([&] { return goal_board(shape); }).ends_with("the limit is 1,000,000 cells"));
    }
    for (const Shape shape : {Shape{1, 1}, {0, 4}, {-2, -2}}) {
        EXPECT_TRUE(refusal([&] { return goal_board(shape); }).ends_with("at least 2 cells"));
    }
    EXPECT_TRUE(is_solvable(Puzzle(goal_board({1000, 1000}))));
}

TEST(Goal, NamedGoals) {
    EXPECT_EQ(goal_board({2, 2}).labels(), (Labels{1, 2, 3, 0}));
    EXPECT_EQ(goal_board({2, 2}, Goal::blank_first, 4).labels(), (Labels{4, 1, 2, 3}));
    EXPECT_EQ(goal_board({2, 2}, Goal::blank_last, 1).labels(), (Labels{0, 2, 3, 1}));
    EXPECT_EQ(goal_board({2, 2}, Goal::ordered, 2).blank_cell(), 2);
    EXPECT_EQ(goal_board({3, 3}, Goal::snail).labels(), (Labels{1, 2, 3, 8, 0, 4, 7, 6, 5}));
    EXPECT_EQ(goal_board({3, 4}, Goal::snail).labels(), (Labels{1, 2, 3, 4, 10, 11, 0, 5, 9, 8, 7, 6}));
    EXPECT_EQ(goal_board({4, 2}, Goal::snail).labels(), (Labels{1, 2, 0, 3, 7, 4, 6, 5}));
    EXPECT_EQ(goal_board({3, 1}, Goal::snail).labels(), (Labels{1, 2, 0}));
    EXPECT_NE(refusal([] { return goal_board({2, 2}, Goal::ordered, 5); }), "");
}

TEST(Goal, TakesTheLabelsOfItsBoard) {
    const Board picture({2, 2}, {0, 1, 3, 2}, 3);
    EXPECT_EQ(Puzzle(picture, Board({2, 2}, {3, 0, 1, 2})).goal(), Board({2, 2}, {2, 3, 0, 1}, 3));
    EXPECT_EQ(Puzzle(Board({2, 2}, {1, 2, 3, 4}, 2)).goal(), Board({2, 2}, {1, 3, 4, 2}, 2));
    EXPECT_EQ(refusal([&] { return Puzzle(picture, goal_board({1, 4})); }), "the board is 2x2 but its goal is 1x4");
}

TEST(Verify, SaysWhereMovesFail) {
    const Puzzle puzzle(Board({3, 3}, {1, 2, 3, 4, 5, 6, 0, 7, 8}));
    EXPECT_TRUE(verify(puzzle, Path{Move::right, Move::right}).solved);
    EXPECT_EQ(verify(puzzle, Path{Move::right}).reason, "every step is legal, but at the end 1 tile is out of place");

    const Verdict beyond = verify(puzzle, Path(3, Move::right));
    EXPECT_FALSE(beyond.solved);
    EXPECT_EQ(beyond.steps, 2);
    EXPECT_EQ(beyond.result, puzzle.goal());
    EXPECT_EQ(beyond.reason, "step 3 would take the blank off the right edge of the board");

    EXPECT_FALSE(after_move(puzzle.board(), Move::left));
    EXPECT_EQ(after_move(puzzle.board(), Move::up), Board({3, 3}, {1, 2, 3, 0, 5, 6, 4, 7, 8}));
}

TEST(Rank, FollowsTheOrderOfPermutations) {
    Labels labels{0, 1, 2, 3, 4, 5};
    std::uint64_t place = 0;
    do {
        const Board board({2, 3}, labels);
        ASSERT_EQ(rank(board), std::to_string(place));
        ASSERT_EQ(unrank({2, 3}, std::to_string(place)), board);
        ASSERT_EQ(permutation_rank(labels), place);
        Labels back(6);
        permutation_unrank(place++, back);
        ASSERT_EQ(back, labels);
    } while (std::ranges::next_permutation(labels).found);
}

TEST(Rank, ReachesItsLimits) {
    EXPECT_EQ(rank(Board({3, 3}, {1, 2, 3, 8, 0, 4, 7, 6, 5})), "46685");
    EXPECT_EQ(unrank({2, 2}, "0001", 4), Board({2, 2}, {1, 2, 4, 3}));

    Labels falling(34);
    std::iota(falling.rbegin(), falling.rend(), 0);
    const std::string last = "295232799039604140847618609643519999999";
    EXPECT_EQ(rank(Board({2, 17}, falling)), last);
    EXPECT_EQ(unrank({2, 17}, last).labels(), falling);
    EXPECT_EQ(permutation_rank(std::span(falling).last(20)), factorials[20] - 1);

    EXPECT_EQ(refusal([] {
                  return unrank({2, 2}, "24");
              }),
              "the rank '24' is too large: 2x2 boards have the ranks 0..23");
    EXPECT_TRUE(refusal([] { return unrank({2, 2}, "1\x1b[m"); }).starts_with("the rank '1?[m'"));
    for (const char* text : {"", "-1", "1.5", "x"}) EXPECT_NE(refusal([&] { return unrank({2, 2}, text); }), "");
    EXPECT_TRUE(refusal([] { return rank(goal_board({5, 7})); }).ends_with("the limit is 34 cells"));
}

}  // namespace
}  // namespace taquin
