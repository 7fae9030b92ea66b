#include "paths/construction.hpp"

#include <gtest/gtest.h>

#include "puzzle/random.hpp"

namespace taquin {
namespace {

TEST(Construction, SolvesEverySmallShapeAndHome) {
    Random random(1);
    for (int rows = 1; rows <= 8; ++rows) {
        for (int cols = rows == 1 ? 2 : 1; cols <= 8; ++cols) {
            for (int board = 0; board < 10 * rows * cols; ++board) {
                const Position position = random_position({rows, cols}, board % (rows * cols), random);
                ASSERT_TRUE(solves(position, construct_path(position))) << rows << "x" << cols << ", board " << board;
            }
        }
    }
}

TEST(Construction, StaysNearFourTimesManhattanOnLargeBoards) {
    Random random(2);
    for (const Shape shape : {Shape{2, 256}, Shape{256, 3}, Shape{40, 70}, Shape{100, 100}}) {
        const Position position = random_position(shape, random.below(shape.cells()), random);
        const Path path = construct_path(position);
        EXPECT_TRUE(solves(position, path));
        EXPECT_LT(length(path), (std::min(shape.rows, shape.cols) > 3 ? 4 : 6) * manhattan_distance(position));
    }
}

TEST(Construction, LeavesTheSolvedPartAlone) {
    Position position = Position::goal({200, 200}, 20'100);
    EXPECT_TRUE(construct_path(position).empty());
    for (const Move move : {Move::up, Move::left, Move::down}) position.apply(move);
    EXPECT_EQ(construct_path(position), (Path{Move::up, Move::right, Move::down}));
}

}  // namespace
}  // namespace taquin
