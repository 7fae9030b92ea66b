#include <gtest/gtest.h>

#include <future>

#include "solver/puzzles.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"

namespace taquin::testing {
namespace {

TEST(Solver, MatchesBreadthFirstSearchOnSmallShapes) {
    Solver solver = cacheless_solver(3);
    Random random(1);
    for (const Metric metric : {Metric::single, Metric::multi}) {
        for (const Shape shape : {Shape{1, 2}, {1, 6}, {5, 1}, {2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}}) {
            const Oracle oracle(shape, random.below(shape.cells()), metric);
            std::vector<Puzzle> puzzles;
            std::vector<int> truth;
            for (int board = 0; board < 500; ++board) {
                const auto& layer = oracle.layers()[truth.emplace_back(board % (oracle.greatest() + 1))];
                puzzles.push_back(as_puzzle(layer[random.below(layer.size())]));
            }
            EXPECT_EQ(proven_lengths(solver, puzzles, {.metric = metric}), truth) << shape.rows << "x" << shape.cols;
        }
    }
}

TEST(Solver, ProvesUpTo25CellsFromAPathThatIsNotShortest) {
    Solver solver = cacheless_solver(2);
    Random random(3);
    for (const Shape shape : {Shape{3, 6}, {9, 2}, {4, 5}, {6, 4}, {5, 5}}) {
        const Puzzle puzzle = as_puzzle(scrambled(shape, random.below(shape.cells()), 56, random));
        const Solution truth = solver.solve(puzzle, {.optimal = true}, {.method = Method::idastar});
        Path detour = truth.path;
        detour.insert(detour.begin(), {detour.front(), opposite(detour.front())});
        EXPECT_EQ(proven_lengths(solver, {puzzle}, {.known_path = detour}).at(0), truth.length);
    }
}

TEST(Solver, GivesALegalPathAndAnHonestBoundUnderAnyNodeLimit) {
    Random random(4);
    const Puzzle puzzle = uniform_puzzles({4, 4}, 6, 1, random)[0];
    const int truth = cacheless_solver().solve(puzzle).length;
    for (const std::uint64_t nodes : {0, 1, 1000, 100'000}) {
        const Solution solution = cacheless_solver().solve(puzzle, {.nodes = nodes});
        EXPECT_TRUE(verify(puzzle, solution.path).solved);
        EXPECT_TRUE(solution.lower_bound <= truth && truth <= solution.length);
        EXPECT_GT(solution.lower_bound, 0);
    }
}

TEST(Solver, NeverLengthensAPathWithMoreNodesAndRepeatsItself) {
    const ScratchFolder cache;
    Random random(5);
    for (const Shape shape : {Shape{5, 5}, {4, 9}, {12, 12}}) {
        const Puzzle puzzle = uniform_puzzles(shape, 0, 1, random)[0];
        const auto solve = [&](std::uint64_t nodes) {
            return Solver({.threads = 1, .cache = cache.path()}).solve(puzzle, {.nodes = nodes});
        };
        Solution best = solve(0);
        const int first = best.length;
        for (const std::uint64_t nodes : {30'000, 100'000, 400'000}) {
            const Solution next = solve(nodes);
            EXPECT_LE(next.length, best.length);
            best = next;
        }
        EXPECT_LT(best.length, first);
        EXPECT_EQ(solve(400'000).path, best.path);
    }
}

TEST(Solver, NeverSearchesAnUnsolvableBoard) {
    const Solution solution = cacheless_solver().solve(Puzzle(Board({2, 2}, {2, 1, 3, 0})));
    EXPECT_FALSE(solution.solvable || solution.optimal());
    EXPECT_EQ(solution.nodes, 0U);
}

TEST(Solver, DeliversTheBoardsBeforeOneThatItRefuses) {
    std::vector<Puzzle> puzzles(100, Puzzle(goal_board({3, 3})));
    puzzles[70] = Puzzle(goal_board({2, 257}));
    std::size_t delivered = 0;
    const auto solve = [&] {
        cacheless_solver(4).solve_batch(puzzles, [&](std::size_t, const Solution&) { ++delivered; });
    };
    EXPECT_NE(refusal(solve).find("256"), std::string::npos);
    EXPECT_EQ(delivered, 70U);
}

TEST(Solver, AnswersOnlyTheFirstBoardAfterAnInterrupt) {
    Random random(6);
    const std::vector<Puzzle> puzzles = uniform_puzzles({6, 6}, 0, 5, random);
    const std::atomic<bool> interrupt = true;
    std::vector<Solution> solutions;
    const auto keep = [&](std::size_t, Solution solution) { solutions.push_back(std::move(solution)); };
    cacheless_solver(2).solve_batch(puzzles, keep, {.optimal = true, .interrupt = &interrupt});
    ASSERT_EQ(solutions.size(), 1U);
    EXPECT_TRUE(verify(puzzles[0], solutions[0].path).solved);
}

TEST(Solver, ServesSeveralThreadsAtOnce) {
    Random random(7);
    const std::vector<Puzzle> puzzles = uniform_puzzles({4, 3}, 1, 200, random);
    Solver shared = cacheless_solver(2);
    Solver alone = cacheless_solver();
    auto other = std::async(std::launch::async, [&] { return proven_lengths(shared, puzzles); });
    EXPECT_EQ(proven_lengths(shared, puzzles), other.get());
    EXPECT_EQ(proven_lengths(shared, puzzles), proven_lengths(alone, puzzles));
}

TEST(Tables, AreNotBuiltForBoardsOfAnotherShape) {
    const ScratchFolder cache;
    Random random(9);
    std::vector<Puzzle> puzzles = uniform_puzzles({4, 4}, 0, 1, random);
    puzzles.resize(20'000, Puzzle(goal_board({2, 2})));
    Solver solver({.memory = 1 << 30, .cache = cache.path()});
    proven_lengths(solver, puzzles);
    for (const TableInfo& table : solver.list_tables()) EXPECT_LT(table.bytes, 10U << 20);
}

TEST(Tables, AreBuiltVerifiedMendedAndRemoved) {
    const ScratchFolder cache;
    write_file(cache.path() / "notes.txt", "not a table");
    const Resources resources{.threads = 2, .memory = 8 << 20, .cache = cache.path()};
    const std::vector<TableInfo> built = Solver(resources).build_tables(goal_board({3, 4}));
    ASSERT_FALSE(built.empty());
    EXPECT_EQ(Solver(resources).list_tables({.shape = Shape{4, 3}}).size(), built.size());
    EXPECT_TRUE(Solver(resources).list_tables({.metric = Metric::multi}).empty());
    for (const TableInfo& table : Solver(resources).verify_tables({}, true)) EXPECT_EQ(table.damage, "");

    for (const TableInfo& table : built) write_file(table.path, "damaged");
    for (const TableInfo& table : Solver(resources).verify_tables()) EXPECT_NE(table.damage, "");
    Random random(8);
    const std::vector<Puzzle> puzzles = uniform_puzzles({3, 4}, 11, 100, random);
    Solver on_damaged(resources);
    Solver without = cacheless_solver();
    EXPECT_EQ(proven_lengths(on_damaged, puzzles), proven_lengths(without, puzzles));

    EXPECT_EQ(Solver(resources).remove_tables().size(), built.size());
    EXPECT_EQ(cache.entries(), 1);
}

}  // namespace
}  // namespace taquin::testing
