#include "paths/methods.hpp"

#include <gtest/gtest.h>

#include "paths/construction.hpp"
#include "paths/mending.hpp"
#include "paths/neighbour_cost.hpp"
#include "paths/passing_cost.hpp"
#include "paths/shortening.hpp"
#include "paths/sweep.hpp"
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

/// Walks at random, and compares what `change` says of each slide with the difference in `total`.
template <class Change, class Total>
void expect_changes_of(Total total, Walk walk, Change change, Random& random) {
    for (int step = 0; step < 300; ++step) {
        const Move move = all_moves[random.below(4)];
        const int from = walk.beside_blank(move);
        if (walk.is_wall(from)) continue;
        const double before = total(walk.position());
        const int said = change(walk, Slide{move, walk.tile_on(from), from, walk.blank()});
        walk.slide(move);
        ASSERT_NEAR(said, unit * (total(walk.position()) - before), 1) << step;
    }
}

/// Of `cost(way, gap)` over all pairs of tiles: from one to the other, and from its goal to the other's.
template <class Cost>
auto sum_over_pairs(Cost cost) {
    return [cost](const Position& position) {
        const auto point = [&](int cell) { return point_of(position.shape, cell); };
        double sum = 0;
        for (int a = 0; a < position.shape.cells(); ++a) {
            for (int b = 0; b < a; ++b) {
                if (a == position.blank || b == position.blank) continue;
                sum += cost(point(a) - point(b), point(position.tiles[a]) - point(position.tiles[b]));
            }
        }
        return sum;
    };
}

TEST(NeighbourCost, IsASumOverThePairsInALine) {
    const NeighbourCost::Weights weights{{1, 0.5, 0.25}, {-0.75, -0.125}};
    const auto cost = [&](Point way, Point gap) {
        const int apart = distance(way, {});
        if (apart > 3 || (way.row != 0 && way.col != 0)) return 0.0;
        if (way.row != 0) std::swap(gap.row, gap.col);
        return (weights.along[apart - 1] * std::abs(gap.col) + weights.across[apart - 1] * std::abs(gap.row)) / 2;
    };
    Random random(6);
    for (const Shape shape : {Shape{9, 2}, Shape{2, 9}, Shape{7, 8}}) {
        const Walk walk(random_position(shape, 0, random));
        const NeighbourCost neighbours(walk, weights, 2);
        expect_changes_of(
            sum_over_pairs(cost), walk, [&](const Walk& at, Slide slide) { return neighbours.change(at, slide); },
            random);
    }
}

TEST(PassingCost, CountsTheInversionsAlongAStrip) {
    Random random(7);
    for (const Shape shape : {Shape{12, 3}, Shape{3, 12}}) {
        const Point along = step_of(shape.rows > shape.cols ? Move::down : Move::right);
        // A step changes four pairs, from abreast or to it, and that makes a unit.
        const auto cost = [&](Point way, Point gap) {
            return -std::clamp(dot(way, along) * dot(gap, along), -1, 1) / 4.0;
        };
        const PassingCost passing(shape, 1, 0);
        const auto change = [&](const Walk& at, Slide slide) {
            return passing.is_along(slide.move) ? passing.change(at, slide) : 0;
        };
        expect_changes_of(sum_over_pairs(cost), Walk(random_position(shape, 0, random)), change, random);
    }
}

TEST(Sweep, WorksFromBothEndsBeforeADescent) {
    Random random(8);
    Budget unlimited;
    const Position position = random_position({20, 20}, 0, random);
    Swept swept = sweep(position, Finish::descent, {.width = 32}, unlimited).value();
    EXPECT_GT(length(swept.closing), length(swept.opening) / 2);
    EXPECT_LT(manhattan_distance(swept.rest), manhattan_distance(position) / 5);
    const Path middle = construct_path(swept.rest);
    EXPECT_TRUE(solves(position, std::move(swept).around(middle)));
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
        const Effort effort{128, board % 3 == 0 ? Metric::multi : Metric::single};
        ASSERT_TRUE(descends_by_net(shape, manhattan_distance(position), effort));
        ASSERT_TRUE(solves(position, solve_by_descent(position, effort, unlimited).value())) << board;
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
