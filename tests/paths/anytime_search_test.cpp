#include "paths/anytime_search.hpp"

#include <gtest/gtest.h>

#include "paths/construction.hpp"
#include "puzzle/random.hpp"
#include "support/oracle.hpp"

namespace taquin {
namespace {

struct Settings {
    std::uint64_t nodes = 0;
    Metric metric = Metric::single;
    int threads = 1;
    std::uint64_t memory = 1 << 28;
};

Path search(const Position& position, Settings settings) {
    const Limits limits{.nodes = settings.nodes};
    Budget budget(limits);
    AnytimeSearch anytime(position, settings.metric, settings.memory);
    Path best = construct_path(position);
    while (!budget.exhausted() && anytime.improve(best, settings.threads, budget)) {
    }
    EXPECT_TRUE(solves(position, best));
    return best;
}

Position uniform(Shape shape, std::uint64_t seed = 1) {
    Random random(seed);
    return random_position(shape, shape.cells() - 1, random);
}

double over_manhattan(const Position& position, Settings settings) {
    return static_cast<double>(length(search(position, settings), settings.metric)) / manhattan_distance(position);
}

TEST(AnytimeSearch, StaysLegalOnEveryShapeAndHome) {
    Random random(1);
    for (const int rows : {1, 2, 3, 4, 5, 7, 12}) {
        for (const int cols : {2, 3, 4, 6, 9, 17}) {
            const Position position = random_position({rows, cols}, random.below(rows * cols), random);
            search(position, {.nodes = 40'000});
            search(position, {.nodes = 40'000, .metric = Metric::multi, .threads = 3});
        }
    }
}

TEST(AnytimeSearch, MoreNodesNeverGiveALongerPath) {
    for (const Position& position : {uniform({4, 4}), uniform({6, 6}), uniform({13, 14}), uniform({2, 20})}) {
        int last = length(construct_path(position));
        for (std::uint64_t nodes = 1000; nodes < 300'000; nodes += nodes / 2) {
            const int found = length(search(position, {.nodes = nodes}));
            EXPECT_LE(found, last);
            last = found;
        }
        EXPECT_LT(last, length(construct_path(position)));
    }
}

TEST(AnytimeSearch, RepeatsItselfUnderANodeLimit) {
    for (const Position& position : {uniform({5, 5}), uniform({15, 15})}) {
        EXPECT_EQ(search(position, {.nodes = 300'000}), search(position, {.nodes = 300'000}));
    }
}

TEST(AnytimeSearch, ComesCloseToManhattanOnLargeBoards) {
    EXPECT_LT(over_manhattan(uniform({10, 10}), {.nodes = 1'000'000}), 1.8);
    EXPECT_LT(over_manhattan(uniform({20, 20}), {.nodes = 3'000'000}), 1.7);
    EXPECT_LT(over_manhattan(uniform({50, 50}), {.nodes = 6'000'000}), 1.7);
    EXPECT_LT(over_manhattan(uniform({128, 128}), {.nodes = 8'000'000}), 1.9);
}

TEST(AnytimeSearch, GainsOnStripsAndWithTheHomeInTheMiddle) {
    EXPECT_LT(over_manhattan(uniform({2, 50}), {.nodes = 1'000'000}), 2.15);
    EXPECT_LT(over_manhattan(uniform({100, 3}), {.nodes = 2'000'000}), 1.8);
    Random random(1);
    EXPECT_LT(over_manhattan(random_position({21, 21}, 220, random), {.nodes = 2'000'000}), 1.8);
}

TEST(AnytimeSearch, ShortensTheCountOfItsOwnMetric) {
    const Position position = uniform({16, 16});
    const Path multi = search(position, {.nodes = 2'000'000, .metric = Metric::multi});
    const Path single = search(position, {.nodes = 2'000'000});
    EXPECT_LT(length(multi, Metric::multi), 0.8 * length(single, Metric::multi));
    EXPECT_LT(over_manhattan(uniform({50, 50}), {.nodes = 8'000'000, .metric = Metric::multi}), 0.7);
}

TEST(AnytimeSearch, UndoesAShortScrambleOnAnySize) {
    Random random(1);
    for (const int side : {10, 100, 256}) {
        for (const int moves : {30, 100}) {
            const Position position = testing::scrambled({side, side}, random.below(side * side), moves, random);
            EXPECT_LE(length(search(position, {.nodes = 1'500'000})), moves == 30 ? 30 : 120) << side;
        }
    }
}

TEST(AnytimeSearch, ComesCloseToALongScramble) {
    Random random(2);
    const Position position = testing::scrambled({40, 40}, 1599, 600, random);
    EXPECT_LT(length(search(position, {.nodes = 3'000'000})), 700);
}

TEST(AnytimeSearch, CountsNoMoreRunsThanTheOtherMetricsPath) {
    Random random(3);
    for (const auto& [side, moves] : {std::pair{8, 150}, {20, 150}, {16, 1500}, {30, 1500}}) {
        const Position position = testing::scrambled({side, side}, 0, moves, random);
        EXPECT_LE(length(search(position, {.nodes = 1'000'000, .metric = Metric::multi}), Metric::multi),
                  length(search(position, {.nodes = 1'000'000}), Metric::multi));
    }
}

TEST(FirstPath, IsShorterWhereMemoryIsShort) {
    const Position position = uniform({150, 150});
    const std::uint64_t memory = 6 << 20;
    EXPECT_GT(first_path(position, 1 << 30).size(), memory);
    const Path path = first_path(position, memory);
    EXPECT_LT(path.size(), memory);
    EXPECT_TRUE(solves(position, path));
}

TEST(AnytimeSearch, EndsWhenNoRoundCanHelp) {
    Budget unlimited;
    const auto rounds = [&](const Position& position, std::uint64_t memory) {
        AnytimeSearch anytime(position, Metric::single, memory);
        Path best = construct_path(position);
        int count = 0;
        while (anytime.improve(best, 1, unlimited)) ++count;
        return count;
    };
    EXPECT_EQ(rounds(Position::goal({9, 9}, 3), 1 << 20), 0);
    EXPECT_EQ(rounds(uniform({1, 9}), 1 << 20), 0);
    EXPECT_EQ(rounds(uniform({40, 40}), 1000), 0);
    EXPECT_LT(rounds(uniform({2, 3}), 1 << 20), 30);
    EXPECT_LT(rounds(uniform({3, 5}), 1 << 16), 30);
}

}  // namespace
}  // namespace taquin
