#include <gtest/gtest.h>

#include <algorithm>

#include "puzzle/parity.hpp"
#include "support/oracle.hpp"
#include "support/refusal.hpp"
#include "textbook/textbook.hpp"

namespace taquin {
namespace {

constexpr std::array hashed_methods{Method::bfs_chain, Method::bfs_linear, Method::bfs_double};

Outcome search(const Position& position, const TextbookOptions& options) {
    Budget budget;
    return TextbookSolver().search(position, options, budget);
}

/// It reaches 360 boards.
Position unsolvable_2x3() {
    Position position = Position::goal({2, 3}, 5);
    swap_last_tiles(position.tiles, position.blank);
    return position;
}

TEST(Lessons, InexactMethodsClaimOnlyWhatIsTrue) {
    const testing::Oracle oracle({2, 4}, 2);
    int longer = 0;
    for (int distance = 0; distance <= oracle.greatest(); ++distance) {
        const Position& position = oracle.layers()[distance].back();
        for (const Heuristic heuristic : {Heuristic::manhattan, Heuristic::tables}) {
            for (const double weight : {1.0, 1.25, 3.0, 100.0}) {
                const Method method = weight == 100 ? Method::greedy : Method::weighted_astar;
                const Outcome outcome = search(position, {.method = method, .heuristic = heuristic, .weight = weight});
                const Path& path = outcome.path.value();
                EXPECT_TRUE(solves(position, path));
                EXPECT_LE(outcome.lower_bound, distance);
                EXPECT_LE(path.size(), weight * distance);
                longer += std::ssize(path) > distance ? 1 : 0;
            }
        }
    }
    EXPECT_GT(longer, 0);
}

TEST(Lessons, AnUnsolvableStartIsExhausted) {
    for (const Method method : {Method::bfs_chain, Method::bfs_rank, Method::astar, Method::greedy}) {
        const Outcome outcome = search(unsolvable_2x3(), {method});
        EXPECT_TRUE(outcome.exhausted && !outcome.path);
        EXPECT_EQ(outcome.storage.value().stored, 360);
    }
    EXPECT_TRUE(search(unsolvable_2x3(), {Method::bfs_bidirectional}).exhausted);
}

TEST(Lessons, AFixedTableCanUseEverySlot) {
    for (const Method method : hashed_methods) {
        for (const std::uint64_t slots : {360, 361, 367, 512}) {
            const Storage storage = search(unsolvable_2x3(), {.method = method, .slots = slots}).storage.value();
            EXPECT_EQ(storage.stored, 360);
            EXPECT_EQ(storage.hashing.value().slots, slots);
        }
        for (const std::uint64_t slots : {1, 2, 359}) {
            const std::string refusal =
                testing::refusal([&] { search(unsolvable_2x3(), {.method = method, .slots = slots}); });
            EXPECT_EQ(refusal.starts_with("the hash table is full"), method != Method::bfs_chain);
        }
    }
    const Hashing list =
        search(unsolvable_2x3(), {.method = Method::bfs_chain, .slots = 1}).storage.value().hashing.value();
    EXPECT_EQ(list.collisions, 359);
    EXPECT_GE(list.longest_probe, 359);
}

TEST(Lessons, AWholeTraceAddsUpToTheCounts) {
    const Position position = testing::Oracle({2, 3}, 5).layers()[14].front();
    for (const Method method : {Method::bfs_double, Method::bfs_bidirectional, Method::astar, Method::idastar}) {
        const Outcome outcome = search(position, {.method = method, .trace = max_trace_steps});
        std::uint64_t probes = 0;
        for (const SearchStep& step : outcome.trace) probes += step.probes;
        EXPECT_EQ(probes, outcome.probes.value_or(0));
        EXPECT_EQ(std::ranges::count(outcome.trace, SearchStep::Event::expand, &SearchStep::event), outcome.expanded);
        const std::vector<SearchStep> first = search(position, {.method = method, .trace = 2}).trace;
        ASSERT_EQ(first.size(), 2);
        EXPECT_EQ(first[0].board, position.tiles);
    }
}

}  // namespace
}  // namespace taquin
