#include "multi_checks.hpp"

namespace taquin::multi {
namespace {

TEST(RunEngine, NeverOverestimates) {
    for (const auto& [shape, depth] : {std::pair{Shape{4, 2}, 30}, {{3, 3}, 14}, {{5, 5}, 6}, {{9, 3}, 6}}) {
        for (const int home : {0, shape.cols + 1}) {
            const auto engine = make_run_engine();
            const Oracle oracle(shape, home, Metric::multi, depth);
            for (int distance = 0; distance <= oracle.greatest(); ++distance) {
                for (const Position& position : oracle.layers()[distance]) {
                    ASSERT_LE(engine->lower_bound(position), distance);
                }
            }
        }
    }
}

TEST(RunEngine, AgreesWithBreadthFirstSearch) {
    Random random(1);
    for (const auto& [shape, depth] :
         {std::pair{Shape{5, 1}, 9}, {{1, 4}, 9}, {{2, 2}, 9}, {{3, 2}, 30}, {{4, 3}, 9}, {{5, 5}, 6}, {{3, 7}, 6}}) {
        for (const int home : {0, 2, shape.cells() - 1}) {
            expect_agreement(*make_run_engine(), Oracle(shape, home, Metric::multi, depth), 10, random);
        }
    }
}

TEST(RunEngine, ProvesShortPathsOnLargeBoards) {
    Random random(2);
    for (const Shape shape : {Shape{12, 12}, Shape{50, 20}, Shape{256, 256}}) {
        const auto engine = make_run_engine();
        const Position position = after_runs(shape, 0, 6, random);
        const int distance = prove(*engine, position).first;
        EXPECT_LE(distance, 6);
        expect_distance(*engine, position, distance);
    }
}

TEST(RunEngine, ThreadsShareAnIteration) {
    Random random(3);
    const auto engine = make_run_engine();
    for (int board = 0; board < 3; ++board) {
        const Position position = after_runs({4, 4}, 0, 17, random);
        expect_distance(*engine, position, prove(*engine, position).first, 3);
    }
}

TEST(RunEngine, StopsWithTheBudgetHoweverDeep) {
    Random random(4);
    const auto engine = make_run_engine();
    const Position position = random_position({256, 256}, 0, random);
    EXPECT_GT(engine->lower_bound(position), 40'000);
    for (const int threads : {1, 2}) {
        Budget whole;
        Budget share(whole, 500'000);
        EXPECT_EQ(search_within(*engine, position, 10'000'000, share, threads).result, Iteration::Result::stopped);
    }
}

}  // namespace
}  // namespace taquin::multi
