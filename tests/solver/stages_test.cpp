#include "taquin/stages.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "solver/puzzles.hpp"
#include "support/refusal.hpp"

namespace taquin {
namespace {

using Labels = std::vector<Label>;

/// The fewest moves that bring `tiles` home and move none of `fixed`, by breadth-first search. A tile is its goal cell.
int fewest_moves(Position start, const Labels& tiles, const std::set<Label>& fixed, Metric metric) {
    const auto key = [&](const Position& position) {
        Labels cells{position.blank};
        for (const Label tile : tiles)
            cells.push_back(static_cast<int>(std::ranges::find(position.tiles, tile) - position.tiles.begin()));
        return cells;
    };
    std::map<Labels, int> depths{{key(start), 0}};
    std::vector<Position> queue{std::move(start)};
    for (std::size_t head = 0;; ++head) {
        const Position position = queue.at(head);
        const int depth = depths.at(key(position));
        if (std::ranges::all_of(tiles, [&](Label tile) { return position.tiles[tile] == tile; })) return depth;
        for (const Position& next : testing::successors(position, metric)) {
            const bool keeps = std::ranges::all_of(fixed, [&](Label tile) { return next.tiles[tile] == tile; });
            if (keeps && depths.try_emplace(key(next), depth + 1).second) queue.push_back(next);
        }
    }
}

class StagesTest : public ::testing::Test {
protected:
    /// Checks that each stage places its tiles and moves none placed before, and that an `optimal` one is if `exact`.
    StagedSolution checked(Position position, StagePlan plan, const Limits& limits, Metric metric, bool exact) {
        StagedSolution staged = solve_in_stages(solver, testing::as_puzzle(position), plan, limits, metric);
        std::set<Label> placed;
        for (const Stage& stage : staged.stages) {
            if (exact) {
                EXPECT_TRUE(stage.optimal);
                EXPECT_EQ(stage.length, fewest_moves(position, stage.tiles, placed, metric)) << stage.name;
            }
            for (const Move move : staged.path_of(stage)) {
                EXPECT_TRUE(position.apply(move));
                EXPECT_FALSE(placed.contains(position.blank));
            }
            for (const Label tile : stage.tiles)
                EXPECT_TRUE(position.tiles[tile] == tile && placed.insert(tile).second);
        }
        EXPECT_EQ(std::ssize(placed), position.shape.cells() - 1);
        return staged;
    }

    std::vector<std::string> names(Shape shape, int home, StagePlan plan) {
        std::vector<std::string> all;
        for (const Stage& stage : checked(Position::goal(shape, home), plan, {}, Metric::single, false).stages)
            all.push_back(stage.name);
        return all;
    }

    Solver solver = testing::cacheless_solver();
    Random random{1};
};

TEST_F(StagesTest, PlansStartAwayFromTheHome) {
    using Names = std::vector<std::string>;
    EXPECT_EQ(names({4, 4}, 15, StagePlan::rows), (Names{"Row 1", "Row 2", "Rows 3 and 4"}));
    EXPECT_EQ(names({4, 4}, 0, StagePlan::rows), (Names{"Row 4", "Row 3", "Rows 1 and 2"}));
    EXPECT_EQ(names({5, 4}, 3, StagePlan::fringe), (Names{"Row 5", "Column 1", "Row 4", "The last 3x3"}));
    EXPECT_EQ(names({2, 5}, 9, StagePlan::fringe), (Names{"Column 1", "Column 2", "The last 2x3"}));
    EXPECT_EQ(names({6, 1}, 5, StagePlan::rows), Names{"The whole board"});
}

TEST_F(StagesTest, EachIsShortestForEveryHome) {
    for (const auto& [shape, plan] : {std::pair{Shape{4, 3}, StagePlan::rows}, {{2, 5}, StagePlan::fringe}}) {
        for (int home = 0; home < shape.cells(); ++home) {
            const Metric metric = home % 2 == 0 ? Metric::single : Metric::multi;
            const Position position = random_position(shape, home, random);
            const Solution whole = checked(position, plan, {}, metric, true).solution;
            const int best = solver.solve(testing::as_puzzle(position), {}, {.metric = metric}).length;
            EXPECT_TRUE(whole.lower_bound <= best && best <= whole.length);
        }
    }
}

TEST_F(StagesTest, AnyLimitGivesWholeStages) {
    for (const Shape shape : {Shape{4, 4}, {7, 6}, {9, 2}, {3, 12}}) {
        for (const StagePlan plan : {StagePlan::rows, StagePlan::fringe}) {
            for (const std::uint64_t nodes : {0, 20'000}) {
                const int home = static_cast<int>(random.below(shape.cells()));
                const StagedSolution staged =
                    checked(random_position(shape, home, random), plan, {.nodes = nodes}, Metric::single, false);
                EXPECT_EQ(staged.solution.stopped.has_value(), !std::ranges::all_of(staged.stages, &Stage::optimal));
            }
        }
    }
}

TEST_F(StagesTest, AlikeTilesLeaveTheRestSolvable) {
    const Board goal = Board::with_alike({3, 3}, {1, 1, 2, 3, 4, 5, 6, 7, 0}, 0);
    for (int round = 0; round < 40; ++round) {
        Labels labels = goal.labels();
        random.shuffle(std::span(labels));
        const Puzzle puzzle(Board::with_alike({3, 3}, labels, 0), goal);
        EXPECT_TRUE(verify(puzzle, solve_in_stages(solver, puzzle, StagePlan::rows).solution.path).solved);
    }
}

TEST_F(StagesTest, FreeCellsAreRefused) {
    const Puzzle puzzle(goal_board({2, 2}), Board::with_alike({2, 2}, {1, any_label, any_label, 0}, 0));
    EXPECT_NE(testing::refusal([&] { solve_in_stages(solver, puzzle, StagePlan::rows); }), "");
}

}  // namespace
}  // namespace taquin
