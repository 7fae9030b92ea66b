#include <gtest/gtest.h>

#include <map>

#include "engines/label_engine.hpp"
#include "proof/driver.hpp"
#include "puzzle/pattern.hpp"
#include "puzzles.hpp"
#include "solver/table_sets.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"

namespace taquin::testing {
namespace {

constexpr Label any = any_label;
using Labels = std::vector<Label>;

Puzzle puzzle_of(Shape shape, Labels board, Labels goal) {
    return {Board::with_alike(shape, std::move(board)), Board::with_alike(shape, std::move(goal))};
}

/// Breadth-first search on the labels themselves, which shares nothing with the solver.
std::optional<int> nearest(Shape shape, const Labels& start, const Labels& goal, Metric metric) {
    std::map<Labels, int> distances{{start, 0}};
    std::vector<Labels> queue{start};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Labels board = queue[head];
        if (std::ranges::equal(board, goal, [](Label has, Label wants) { return wants == any || wants == has; }))
            return distances[board];
        for (const auto& [down, across] : {std::pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            Labels next = board;
            auto blank = static_cast<int>(std::ranges::find(board, 0) - board.begin());
            do {
                const int row = blank / shape.cols + down;
                const int col = blank % shape.cols + across;
                if (row < 0 || row >= shape.rows || col < 0 || col >= shape.cols) break;
                std::swap(next[blank], next[row * shape.cols + col]);
                blank = row * shape.cols + col;
                if (distances.try_emplace(next, distances[board] + 1).second) queue.push_back(next);
            } while (metric == Metric::multi);
        }
    }
    return {};
}

Puzzle random_pattern(Shape shape, int most_kinds, Random& random) {
    const int kinds = 1 + random.below(std::min(most_kinds, shape.cells() - 1));
    Labels board(shape.cells());
    for (int cell = 0; cell < shape.cells(); ++cell) board[cell] = cell <= kinds ? cell : 1 + random.below(kinds);
    random.shuffle(std::span(board));
    Labels goal = board;
    random.shuffle(std::span(goal));
    const int free_share = 2 * random.below(4);
    for (Label& label : goal) label = random.below(10) < free_share ? any : label;
    return puzzle_of(shape, board, goal);
}

std::optional<int> nearest(const Puzzle& puzzle, Metric metric) {
    return nearest(puzzle.shape(), puzzle.board().labels(), puzzle.goal().labels(), metric);
}

TEST(Patterns, AgreeWithBreadthFirstSearch) {
    Random random(1);
    Solver solver = cacheless_solver(2);
    int unsolvable = 0;
    for (const auto& [shape, count] :
         {std::pair{Shape{1, 5}, 150}, {{4, 1}, 50}, {{2, 2}, 150}, {{2, 3}, 200}, {{4, 2}, 20}, {{3, 3}, 10}}) {
        for (int round = 0; round < count; ++round) {
            const Puzzle puzzle = random_pattern(shape, 5, random);
            const Metric metric = round % 2 == 0 ? Metric::single : Metric::multi;
            SCOPED_TRACE(::testing::PrintToString(std::pair(puzzle.board().labels(), puzzle.goal().labels())));
            const std::optional<int> truth = nearest(puzzle, metric);
            const Solution solution = solver.solve(puzzle, {}, {.metric = metric});
            ASSERT_EQ(solution.solvable, truth.has_value());
            ASSERT_TRUE(is_solvable(Puzzle(make_solvable(puzzle), puzzle.goal())));
            unsolvable += truth ? 0 : 1;
            if (!truth) continue;
            ASSERT_TRUE(solution.optimal() && verify(puzzle, solution.path).solved);
            ASSERT_EQ(solution.length, truth);
            ASSERT_TRUE(is_well_formed_pattern(to_pattern(puzzle)));
        }
    }
    EXPECT_GT(unsolvable, 50);
}

TEST(Patterns, HaveTheSameLengthsOnEverySetOfTables) {
    Random random(2);
    for (int round = 0; round < 30; ++round) {
        const Puzzle puzzle = random_pattern(round % 3 == 0 ? Shape{2, 4} : Shape{3, 3}, 5, random);
        const Metric metric = round % 2 == 0 ? Metric::single : Metric::multi;
        const Position pattern = to_pattern(puzzle);
        const std::optional<int> truth = nearest(puzzle, metric);
        if (!truth) continue;
        for (const double bytes : {100.0, 2e3, 3e4, 1e6}) {
            Budget budget;
            const auto abstractions = labels::choose_abstractions(pattern, metric, bytes);
            LoadedTables tables;
            for (const auto& abstraction : abstractions)
                tables.push_back(std::make_shared<Pages>(*abstraction.build(pattern, budget)));
            Proof proof;
            const auto engine = make_label_engine(pattern, metric, abstractions, tables);
            const Path path = deepen(*engine, pattern, proof, 99, {budget, 2}).value();
            ASSERT_TRUE(solves(pattern, path));
            ASSERT_EQ(length(path, metric), truth) << round << ' ' << bytes;
            ASSERT_EQ(proof.bound, truth);
        }
    }
}

TEST(Patterns, GetEveryBestMoveAsAHint) {
    Random random(3);
    Solver solver = cacheless_solver();
    for (int round = 0; round < 150; ++round) {
        const Puzzle puzzle = random_pattern(round % 3 == 0 ? Shape{1, 5} : Shape{2, 3}, 3, random);
        const std::optional<int> truth = nearest(puzzle, Metric::single);
        if (!truth) continue;
        std::vector<Move> best;
        for (const Move move : all_moves) {
            const std::optional<Board> next = after_move(puzzle.board(), move);
            if (next && nearest({*next, puzzle.goal()}, Metric::single) == *truth - 1) best.push_back(move);
        }
        std::vector<Move> hinted;
        for (const NextMove& next : solver.hint(puzzle).best) hinted.push_back(next.move);
        ASSERT_EQ(hinted, best);
    }
}

TEST(Patterns, KeepParityWhereFreeCellsLeaveNoChoice) {
    const Labels board{1, 2, 3, 5, 4, 0};
    EXPECT_FALSE(is_solvable(puzzle_of({2, 3}, board, {1, 2, 3, 4, any, any})));
    EXPECT_EQ(cacheless_solver().solve(puzzle_of({2, 3}, board, {1, 2, 3, any, 5, any})).length, 2);
}

TEST(Patterns, GetPathsOnLargeBoards) {
    Random random(4);
    Solver solver = cacheless_solver();
    for (const Shape shape : {Shape{6, 6}, {9, 12}, {2, 40}, {30, 30}}) {
        const Puzzle puzzle = random_pattern(shape, 12, random);
        const Solution solution = solver.solve(puzzle, {.nodes = 100'000});
        EXPECT_TRUE(verify(puzzle, solution.path).solved);
        EXPECT_LE(solution.lower_bound, solution.length);
    }
}

TEST(Patterns, ResumeFromTheirOwnRecordOfACheckpoint) {
    const ScratchFolder folder;
    const SolveOptions options{.checkpoint = folder.path() / "proof"};
    const Labels board{3, 2, 1, 2, 0, 3, 1, 4, 4};
    for (const bool resumes : {false, true}) {
        Solver solver = cacheless_solver();
        for (const Labels& goal : {Labels{1, 1, 2, 2, 3, 3, 4, 4, 0}, {1, 1, 2, 2, 3, 3, any, any, any}}) {
            const Solution solution = solver.solve(puzzle_of({3, 3}, board, goal), {}, options);
            EXPECT_EQ(solution.length, nearest({3, 3}, board, goal, Metric::single));
            EXPECT_EQ(solution.nodes == 0, resumes);
        }
    }
}

TEST(Patterns, NameTheCauseOfBadInput) {
    EXPECT_EQ(refusal([] {
                  puzzle_of({2, 2}, {1, 1, 2, 0}, {1, 2, 2, 0});
              }),
              "the goal needs 2 of tile 2, but the board has only 1");
    EXPECT_EQ(refusal([] {
                  puzzle_of({2, 2}, {1, any, 2, 0}, {1, 2, any, 0});
              }),
              "? stands for any tile, so only a goal can have it");
    EXPECT_TRUE(refusal([] { Board::with_alike({2, 2}, {1, 0, 2, 0}); }).ends_with("several blanks are not supported"));
    EXPECT_TRUE(refusal([] { Puzzle(Board::with_alike({2, 2}, {1, 1, 2, 0})); }).starts_with("tile 1 appears twice"));
}

}  // namespace
}  // namespace taquin::testing
