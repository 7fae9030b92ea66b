#include "proof/driver.hpp"

#include <gtest/gtest.h>

#include "bounds/walking.hpp"
#include "engines/cuda/card_engine.hpp"
#include "engines/plain/conflict_engine.hpp"
#include "support/engines.hpp"
#include "support/host_card.hpp"
#include "support/oracle.hpp"

namespace taquin::testing {
namespace {

using Result = Iteration::Result;

TEST(PacketSet, JoinsNeighboursAndNamesTheGaps) {
    PacketSet set;
    for (const Packet packet : {Packet{10, 20}, {40, 50}, {20, 25}, {60, 70}, {45, 65}}) set.insert(packet);
    EXPECT_EQ(set.packets(), (std::vector<Packet>{{10, 25}, {40, 70}}));
    EXPECT_EQ(set.missing({0, 80}), (std::vector<Packet>{{0, 10}, {25, 40}, {70, 80}}));
    EXPECT_EQ(set.missing({12, 41}), (std::vector<Packet>{{25, 40}}));
    EXPECT_TRUE(set.missing({41, 70}).empty());
}

TEST(PacketQueue, HandsBackExactlyWhatWasNotReached) {
    Random random(1);
    PacketSet finished;
    finished.insert({1000, 5000});
    Budget budget;
    PacketQueue queue(even_packets(4), true, finished, budget, {});
    Trail covered = 4000;
    for (int taken = 0; const std::optional<Packet> packet = queue.take(); ++taken) {
        ASSERT_EQ(finished.missing(*packet), std::vector{*packet});
        const Trail width = packet->end - packet->begin;
        const Trail done = taken < 200 ? width >> random.below(64) : width;
        queue.settle(*packet, packet->begin + done);
        covered += done;
    }
    EXPECT_EQ(covered, trail_end);
    EXPECT_TRUE(finished.missing({}).empty());
}

struct Subject {
    std::string name;
    std::function<std::shared_ptr<const Engine>()> make;
    /// Of the scrambles.
    int steps;

    friend void PrintTo(const Subject& subject, std::ostream* out) { *out << subject.name; }
};

constexpr Shape shape{4, 4};

auto small_tables() { return drawn_tables(shape, 0, {".aab/aabb/ccdb/ccdd"}); }

/// What the driver gives every engine.
class EveryEngine : public ::testing::TestWithParam<Subject> {
protected:
    /// A board whose last iteration without a path has some size.
    void next_board() {
        for (refutation = 0; refutation < 30'000 || refutation > 600'000;) {
            position = scrambled(shape, 0, GetParam().steps, random);
            truth = prove(*engine, position).first;
            Budget budget;
            ASSERT_EQ(search_within(*engine, position, truth - step, budget, 1).result, Result::none);
            refutation = budget.nodes();
        }
    }

    std::shared_ptr<const Engine> engine = GetParam().make();
    int step = length_step(Position::goal(shape, 0), engine->traits().metric);
    Random random{7};
    Position position;
    int truth = 0;
    std::uint64_t refutation = 0;
};

TEST_P(EveryEngine, ThreadsCoverAnIterationOnce) {
    for (int board = 0; board < 3; ++board) {
        next_board();
        EXPECT_EQ(prove(*engine, position, 3).first, truth);
        Budget parts;
        Proof proof{.bound = truth - step, .last_nodes = 100'000};
        EXPECT_FALSE(deepen(*engine, position, proof, truth, {parts, 2}));
        EXPECT_EQ(proof.bound, truth);
        // Each packet also walks down from the root.
        EXPECT_GE(parts.nodes(), refutation);
        EXPECT_LE(parts.nodes(), refutation + 40'000);
    }
}

TEST_P(EveryEngine, ResumesInsideAnIterationOnAnyThreads) {
    for (int board = 0; board < 3; ++board) {
        next_board();
        Proof proof{.bound = truth - step, .last_nodes = 200'000};
        std::optional<Path> path;
        int runs = 0;
        for (; !path && runs < 100; ++runs) {
            // Never enough for the first of the two iterations.
            const Limits limits{.nodes = proof.bound < truth ? refutation / 2 : 100 * refutation};
            Budget budget(limits);
            proof.nodes = 0;
            path =
                deepen(*engine, position, proof, no_end, {.budget = budget, .threads = 1 + board, .on_packet = [] {}});
            ASSERT_LE(proof.bound, truth);
        }
        EXPECT_GE(runs, 2);
        EXPECT_EQ(length(path.value(), engine->traits().metric), truth);
    }
}

TEST_P(EveryEngine, LeapsOverAnIterationAtNoCost) {
    next_board();
    Budget budget;
    Proof proof{.bound = truth - 2 * step, .leap = step};
    EXPECT_FALSE(deepen(*engine, position, proof, truth, {budget}));
    EXPECT_EQ(proof.bound, truth);
    EXPECT_LE(budget.nodes(), refutation + refutation / 16);
}

TEST_P(EveryEngine, ProvesNothingByALeapThatFindsAPath) {
    for (int board = 0; board < 4; ++board) {
        next_board();
        const int bound = truth - board % 2 * step;
        Budget budget;
        Proof proof{.bound = bound, .leap = step, .last_nodes = 200'000};
        const Path path = deepen(*engine, position, proof, no_end, {budget, 2}).value();
        EXPECT_TRUE(solves(position, path));
        EXPECT_LE(length(path, engine->traits().metric), bound + step);
        EXPECT_EQ(proof.target(), bound);
        EXPECT_EQ(length(deepen(*engine, position, proof, no_end, {budget}).value(), engine->traits().metric), truth);
        EXPECT_EQ(proof.bound, truth);
    }
}

TEST_P(EveryEngine, FindsThePathInOneOfAnyTwoPacketsThatMeet) {
    next_board();
    const std::unique_ptr<Walker> walker = engine->walker(position);
    for (int round = 0; round < 8; ++round) {
        const Trail middle = random.next() % trail_end >> round;
        Budget budget;
        const Iteration low = walker->search(truth, {0, middle}, budget);
        const Iteration any = low.result == Result::found ? low : walker->search(truth, {middle, trail_end}, budget);
        ASSERT_EQ(any.result, Result::found);
        ASSERT_TRUE(solves(position, any.path));
    }
}

TEST_P(EveryEngine, RedoesPacketsFinishedUnderOtherRules) {
    next_board();
    Proof proof{.bound = truth, .rules = engine->traits().rules + 256};
    proof.finished.insert({});
    Budget budget;
    EXPECT_EQ(length(deepen(*engine, position, proof, no_end, {budget}).value(), engine->traits().metric), truth);
}

INSTANTIATE_TEST_SUITE_P(
    Driver, EveryEngine,
    ::testing::Values(Subject{"Conflicts", [] { return std::make_shared<ConflictEngine>(); }, 46},
                      Subject{"Walking", [] { return std::make_shared<PlainEngine<WalkingDistance>>(shape, 0); }, 42},
                      Subject{"Patterns", [] { return std::make_shared<PatternEngine>(small_tables()); }, 60},
                      Subject{"Card", [] { return make_card_engine(std::make_shared<HostCard>(), small_tables()); },
                              54},
                      Subject{"Runs", [] { return make_run_engine(); }, 24},
                      Subject{"MultiTables", [] { return multi_engine(shape, 0, 0); }, 42}),
    ::testing::PrintToStringParamName());

}  // namespace
}  // namespace taquin::testing
