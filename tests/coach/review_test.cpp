#include "taquin/review.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "solver/puzzles.hpp"
#include "taquin/taquin.hpp"

namespace taquin::testing {
namespace {

/// Legal steps, of which none undoes the one before.
Path wander(Position& position, int steps, Random& random) {
    Path path;
    while (std::ssize(path) < steps) {
        const Move move = all_moves[random.below(4)];
        if ((path.empty() || move != opposite(path.back())) && position.apply(move)) path.push_back(move);
    }
    return path;
}

/// The start, and the board after each move.
std::vector<Position> boards_along(Position position, const Path& path, Metric metric) {
    std::vector<Position> boards{position};
    for (std::size_t step = 0; step < path.size(); ++step) {
        position.apply(path[step]);
        if (metric == Metric::single || step + 1 == path.size() || path[step + 1] != path[step])
            boards.push_back(position);
    }
    return boards;
}

Review review_of(const char* board, const char* moves, const char* goal = "blank-last") {
    Solver solver = cacheless_solver();
    const Puzzle puzzle = *BoardOptions{.goal = goal}.read(board).puzzle;
    return review(solver, puzzle, parse_moves(puzzle.board(), moves).path);
}

class ReviewInEachMetric : public ::testing::TestWithParam<Metric> {};
INSTANTIATE_TEST_SUITE_P(, ReviewInEachMetric, ::testing::Values(Metric::single, Metric::multi));

TEST_P(ReviewInEachMetric, FindsExactlyTheMovesThatLostGround) {
    const Oracle oracle({2, 4}, 5, GetParam());
    Solver solver = cacheless_solver();
    Random random(1);
    for (int game = 0; game < 60; ++game) {
        Position start = Position::goal({2, 4}, 5);
        Path moves = reversed(wander(start, 50, random));
        if (game % 2 == 0) moves.resize(game / 2);
        const std::vector<Position> boards = boards_along(start, moves, GetParam());
        const Review found = review(solver, as_puzzle(start), moves, {}, GetParam());

        std::vector<int> remaining(boards.size());
        std::ranges::transform(boards, remaining.begin(), [&](const Position& at) { return *oracle.distance(at); });
        ASSERT_EQ(found.remaining, remaining);
        EXPECT_TRUE(found.proven && found.best.optimal());
        int lost = 0;
        for (const Mistake& mistake : found.mistakes) {
            lost += mistake.lost;
            EXPECT_TRUE(mistake.proven && mistake.lost > 0);
            ASSERT_EQ(mistake.better.has_value(), remaining[mistake.move] > 0);
            if (!mistake.better) continue;
            Position after = boards[mistake.move];
            for (int step = 0; step < mistake.better->steps; ++step) ASSERT_TRUE(after.apply(mistake.better->move));
            EXPECT_EQ(oracle.distance(after), remaining[mistake.move] - 1);
            EXPECT_EQ(mistake.better->tile, boards[mistake.move].tiles[after.blank]);
        }
        EXPECT_EQ(lost, length(moves, GetParam()) + remaining.back() - remaining.front());
        EXPECT_EQ(found.excess, remaining.back() == 0 ? std::optional(lost) : std::nullopt);
    }
}

TEST_P(ReviewInEachMetric, ClaimsNoMoreThanItHasProvenUnderALimit) {
    Solver exact = cacheless_solver();
    Random random(2);
    for (const std::uint64_t nodes : {0, 3'000, 100'000}) {
        Position start = Position::goal({3, 4}, 11);
        const Path moves = reversed(wander(start, 60, random));
        Solver solver = cacheless_solver();
        const Review found = review(solver, as_puzzle(start), moves, {.nodes = nodes}, GetParam());
        const Review truth = review(exact, as_puzzle(start), moves, {}, GetParam());

        EXPECT_TRUE(verify(as_puzzle(start), found.best.path).solved);
        EXPECT_EQ(length(found.best.path, GetParam()), found.remaining.front());
        EXPECT_LE(found.best.lower_bound, truth.best.length);
        EXPECT_GE(found.excess, 0);
        EXPECT_TRUE(std::ranges::equal(found.remaining, truth.remaining, std::greater_equal()));
        EXPECT_TRUE(found.proven ? found.remaining == truth.remaining : found.stopped == Stop::nodes);
        for (const Mistake& mistake : found.mistakes)
            EXPECT_TRUE(!mistake.proven || truth.remaining[mistake.move + 1] >= truth.remaining[mistake.move]);
    }
}

TEST(Review, PlacesALoopOnALargeBoardWithoutASearch) {
    Random random(3);
    Position start = Position::goal({12, 12}, 143);
    Path moves = reversed(wander(start, 200, random));
    moves.insert(moves.begin() + 100, {moves[100], opposite(moves[100])});
    Solver solver = cacheless_solver();
    const Review found = review(solver, as_puzzle(start), moves, {.nodes = 0});
    ASSERT_EQ(found.mistakes.size(), 1U);
    EXPECT_EQ(found.mistakes[0].move, 101);
    EXPECT_EQ(found.excess, 2);
    EXPECT_FALSE(found.proven);
}

TEST(Review, SplitsByRowAndCountsInBothMetrics) {
    const Review found = review_of("1 2 0/4 5 3/7 8 6", "DLRD");
    ASSERT_EQ(found.splits.size(), 3U);
    EXPECT_EQ(std::tuple(found.splits[0].row, found.splits[0].end, found.splits[0].lost), std::tuple(0, 1, 0));
    EXPECT_EQ(std::tuple(found.splits[1].row, found.splits[1].length, found.splits[1].lost), std::tuple(1, 3, 2));
    EXPECT_EQ(std::tuple(found.splits[2].end, found.splits[2].length), std::tuple(4, 0));
    EXPECT_EQ(std::pair(found.scores[0].length, found.scores[0].best), std::pair(4, 2));
    EXPECT_EQ(std::pair(found.scores[1].length, found.scores[1].best), std::pair(4, 1));
    EXPECT_EQ(review_of("1 2 0/4 5 3/7 8 6", "D").splits.size(), 1U);
}

TEST(Review, GoesByTheNearestBoardThatFits) {
    const Review found = review_of("0 1 2/3 4 5/6 7 8", "DURR", "1 ? ?/? ? ?/? ? ?");
    EXPECT_EQ(found.remaining, (std::vector{1, 2, 1, 0, 0}));
    ASSERT_EQ(found.mistakes.size(), 2U);
    EXPECT_EQ(found.mistakes[1].lost, 1);
    EXPECT_FALSE(found.mistakes[1].better);
}

TEST(Review, TakesAnUnsolvableBoardButNoIllegalStep) {
    const Review found = review_of("2 1/3 0", "U");
    EXPECT_TRUE(!found.best.solvable && found.remaining.empty());
    EXPECT_THROW(review_of("1 2/3 0", "D"), Error);
}

TEST_P(ReviewInEachMetric, AKnownPathIsShortened) {
    Random random(4);
    Position start = Position::goal({30, 30}, 899);
    const Path known = reversed(wander(start, 1000, random));
    Path padded;
    for (std::size_t step = 0; step < known.size(); ++step) {
        if (step % 20 == 0) padded.insert(padded.end(), {known[step], opposite(known[step])});
        padded.push_back(known[step]);
    }
    int last = length(known, GetParam()) + 1;
    for (const std::uint64_t nodes : {0, 1'000'000}) {
        const SolveOptions options{.metric = GetParam(), .known_path = padded};
        const int found = cacheless_solver().solve(as_puzzle(start), {.nodes = nodes}, options).length;
        EXPECT_LT(found, last);
        last = found;
    }
}

TEST(KnownPath, NeverCostsTheFirstPath) {
    Random random(5);
    Position start = Position::goal({5, 5}, 24);
    const Path known = reversed(wander(start, 5000, random));
    Solver solver = cacheless_solver();
    EXPECT_EQ(solver.solve(as_puzzle(start), {.nodes = 0}, {.known_path = known}).length,
              solver.solve(as_puzzle(start), {.nodes = 0}).length);
}

}  // namespace
}  // namespace taquin::testing
