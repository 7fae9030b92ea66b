#include <gtest/gtest.h>

#include "coach/path_memory.hpp"
#include "solver/puzzles.hpp"

namespace taquin::testing {
namespace {

TEST(PathMemory, LeadsBackFromAPushedRow) {
    PathMemory memory;
    Position position = Position::goal({6, 6}, 0);
    for (const Move move : {Move::down, Move::down}) position.apply(move);
    memory.remember(position, Metric::multi, {Path{Move::up, Move::up}, 1, Seconds(2)});
    for (int step = 0; step < 5; ++step) position.apply(Move::right);

    const Knowledge known = memory.recall(position, Metric::multi);
    ASSERT_TRUE(known.path);
    EXPECT_TRUE(solves(position, *known.path));
    EXPECT_EQ(length(*known.path, Metric::multi), 2);
    EXPECT_EQ(known.time, Seconds(2));
    EXPECT_FALSE(memory.recall(position, Metric::single).path);
}

TEST(Hint, DoesNotSearchAgainWhereAnEarlierOneHad) {
    Solver solver = cacheless_solver();
    Random random(1);
    Position position = random_position({7, 7}, 0, random);
    // Without the first hint, each later one would take this hour.
    std::atomic<bool> interrupt = true;
    const Limits limits{.time = Seconds(3600), .interrupt = &interrupt};
    Hint hint = solver.hint(as_puzzle(position), limits);
    interrupt = false;
    for (int move = 0; move < 6; ++move) {
        const int before = hint.solution.length;
        const bool strays = move % 2 == 1 && position.apply(opposite(hint.best.front().move));
        if (!strays) position.apply(hint.best.front().move);
        hint = solver.hint(as_puzzle(position), limits);
        EXPECT_LE(hint.solution.length, before + (strays ? 1 : -1));
        EXPECT_EQ(hint.solution.stopped, Stop::time);
    }
}

}  // namespace
}  // namespace taquin::testing
