#include "taquin/working.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "puzzle/random.hpp"
#include "support/refusal.hpp"
#include "taquin/generate.hpp"

namespace taquin {
namespace {

Board any_board(Shape shape, Label blank, Random& random) {
    std::vector<Label> labels = goal_board(shape, Goal::ordered, blank).labels();
    random.shuffle(std::span(labels));
    return {shape, labels, blank};
}

/// The "(odd)" and "(even)" of a text, in order.
std::vector<bool> parities(const std::string& text) {
    std::vector<bool> odd;
    for (std::size_t at = text.find('('); at != std::string::npos; at = text.find('(', at + 1))
        odd.push_back(text[at + 1] == 'o');
    return odd;
}

TEST(Working, BothFormsGiveTheVerdictForAnyShapeBlankAndGoal) {
    Random random(1);
    for (int round = 0; round < 500; ++round) {
        const Shape shape{2 + random.below(6), 2 + random.below(6)};
        const Label blank = random.below(shape.cells() + 1);
        const Puzzle puzzle(any_board(shape, blank, random), any_board(shape, blank, random));
        std::vector<Label> tiles = puzzle.board().labels();
        std::erase(tiles, blank);
        std::uint64_t pairs = 0;
        for (auto tile = tiles.begin(); tile != tiles.end(); ++tile)
            pairs += std::count_if(tile, tiles.end(), [&](Label later) { return later < *tile; });
        EXPECT_EQ(count_inversions(puzzle.board()), pairs);

        const std::vector<bool> odd = parities(explain_inversions(puzzle) + explain_solvability(puzzle));
        ASSERT_EQ(odd.size(), 6);
        for (const int form : {0, 2, 4}) EXPECT_EQ(odd[form] == odd[form + 1], is_solvable(puzzle));
    }
}

TEST(Working, TheLargestBoardIsCountedAndSummedUp) {
    std::vector<Label> labels(max_cells);
    std::iota(labels.rbegin(), labels.rend(), 0);
    const Board board({1000, 1000}, labels);
    EXPECT_EQ(count_inversions(board), 999'999ULL * 999'998 / 2);
    EXPECT_LT(explain_inversions(Puzzle(board)).size(), 1000);
}

TEST(Working, ParityDecidesNothingOnALine) {
    EXPECT_NE(explain_inversions(Puzzle(Board({1, 4}, {2, 3, 1, 0}))).find("never pass"), std::string::npos);
}

TEST(Working, UnsolvableBoardsAreAllDrawn) {
    for (const auto& [shape, blank_home, count] :
         {std::tuple{Shape{2, 3}, false, 360}, {{2, 3}, true, 60}, {{1, 4}, false, 20}, {{4, 1}, true, 5}}) {
        const Board goal = goal_board(shape, Goal::snail);
        Generator generator(goal, 1, {.blank_home = blank_home, .unique = true, .unsolvable = true});
        std::set<std::vector<Label>> seen;
        for (int drawn = 0; drawn < count; ++drawn) {
            const Board board = generator.next();
            EXPECT_TRUE(!is_solvable(Puzzle(board, goal)) && seen.insert(board.labels()).second);
            EXPECT_TRUE(!blank_home || board.blank_cell() == goal.blank_cell());
        }
        EXPECT_NE(testing::refusal([&] { generator.next(); }), "");
    }
    EXPECT_NE(testing::refusal([] { Generator(goal_board({1, 2}), 1, {.unsolvable = true}); }), "");
}

}  // namespace
}  // namespace taquin
