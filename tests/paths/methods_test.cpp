#include "paths/methods.hpp"

#include <gtest/gtest.h>

#include "paths/construction.hpp"
#include "paths/mending.hpp"
#include "paths/shortening.hpp"
#include "support/oracle.hpp"

namespace taquin {
namespace {

// Narrow beams stall most, so they reach the ways out of a stall.
TEST(Methods, SolveAnyBoardAtAnyWidth) {
    Random random(1);
    Budget unlimited;
    for (int board = 0; board < 200; ++board) {
        const Shape shape{2 + random.below(13), 2 + random.below(13)};
        const int home = random.below(shape.cells());
        const Position position = board % 2 == 0 ? random_position(shape, home, random)
                                                 : testing::scrambled(shape, home, random.below(300), random);
        const Effort effort{1 << random.below(3), board % 3 == 0 ? Metric::multi : Metric::single};
        ASSERT_TRUE(solves(position, solve_by_lines(position, effort, unlimited).value())) << board;
        ASSERT_TRUE(solves(position, solve_by_descent(position, effort, unlimited).value())) << board;
    }
}

TEST(Methods, GiveNothingWhenTheBudgetEnds) {
    Random random(2);
    const Position position = random_position({30, 30}, 0, random);
    for (const auto method : {solve_by_lines, solve_by_descent}) {
        const Limits limits{.nodes = 10'000};
        Budget budget(limits);
        EXPECT_FALSE(method(position, {.width = 256}, budget));
        EXPECT_LT(budget.nodes(), 20'000U);
    }
}

TEST(Mending, FindsTheMomentWhenTheBlankPassesTheLeftovers) {
    // The blank goes far, turns three tiles and goes on. The path undoes only the last stretch.
    const Path out(30, Move::right);
    const Path turn{Move::down, Move::right, Move::up, Move::left};
    Position position = Position::goal({40, 40}, 0);
    for (const Path& part : {out, turn, Path(20, Move::down)}) {
        for (const Move move : part) position.apply(move);
    }

    const Path path = mend(position, Path(20, Move::up), construct_path).value();
    EXPECT_TRUE(solves(position, path));
    EXPECT_LE(length(path), 20 + 30 + 4);
}

TEST(Mending, PairsEachSwapWithTheNearest) {
    Position position = Position::goal({20, 20}, 399);
    for (const int cell : {0, 380, 3, 340}) std::swap(position.tiles[cell], position.tiles[cell + 1]);
    std::vector<Shape> shapes;
    const auto fill = [&](const Position& gap) {
        shapes.push_back(gap.shape);
        return construct_path(gap);
    };
    EXPECT_TRUE(solves(position, mend(position, {}, fill).value()));
    // Each reaches from its swaps to the blank's corner.
    std::ranges::sort(shapes, {}, &Shape::rows);
    EXPECT_EQ(shapes, (std::vector<Shape>{{3, 20}, {20, 20}}));
}

TEST(Mending, CompletesAnyPath) {
    Random random(5);
    for (const Shape shape : {Shape{2, 2}, Shape{2, 9}, Shape{6, 5}, Shape{12, 12}}) {
        const Position position = random_position(shape, random.below(shape.cells()), random);
        for (Path path = construct_path(position); !path.empty();) {
            path.resize(path.size() * 3 / 4);
            EXPECT_TRUE(solves(position, mend(position, path, construct_path).value()));
        }
    }
}

TEST(Methods, DescendByTheLocalNetOnAnyBoard) {
    Random random(4);
    Budget unlimited;
    for (int board = 0; board < 8; ++board) {
        const Shape shape{2 + 2 * board, 11 + random.below(4)};
        const int home = random.below(shape.cells());
        const Position position =
            board % 2 == 0 ? random_position(shape, home, random) : testing::scrambled(shape, home, 300, random);
        ASSERT_TRUE(descends_by_net(shape, manhattan_distance(position), {.width = 128}));
        ASSERT_TRUE(solves(position, solve_by_descent(position, {.width = 128}, unlimited).value())) << board;
    }
}

TEST(Shortening, CutsLoopsAndKeepsTheEffect) {
    Budget unlimited;
    Position position = Position::goal({30, 30}, 0);
    for (int step = 0; step < 20; ++step) position.apply(Move::right);
    // Three turns round a square change nothing.
    Path path(10, Move::left);
    for (int turn = 0; turn < 3; ++turn) path.insert(path.end(), {Move::down, Move::left, Move::up, Move::right});
    path.insert(path.end(), 10, Move::left);
    ASSERT_TRUE(shorten(position, path, 7, {.width = 4}, unlimited));
    EXPECT_EQ(path, Path(20, Move::left));

    Random random(3);
    position = random_position({7, 9}, 30, random);
    for (const Effort effort : {Effort{16}, Effort{256}, Effort{16, Metric::multi}, Effort{256, Metric::multi}}) {
        path = construct_path(position);
        const int before = length(path, effort.metric);
        ASSERT_TRUE(shorten(position, path, 6, effort, unlimited));
        EXPECT_TRUE(solves(position, path));
        EXPECT_LT(length(path, effort.metric), before);
    }
}

}  // namespace
}  // namespace taquin
