#include "engines/patterns/pattern_engine.hpp"

#include <gtest/gtest.h>

#include <set>

#include "bounds/patterns/partitions.hpp"
#include "engines/plain/conflict_engine.hpp"
#include "support/engines.hpp"
#include "support/oracle.hpp"
#include "support/scratch.hpp"

namespace taquin::testing {
namespace {

TEST(MoveAutomaton, AllowsOneShortestPathToEachNearbyBoard) {
    constexpr int depth = 10;
    Budget unlimited;
    for (const Shape shape : {Shape{4, 3}, Shape{6, 2}, Shape{5, 5}}) {
        const Pages automaton = *learn_automaton(shape, depth, 2, unlimited);
        ASSERT_TRUE(is_well_formed_automaton(shape, automaton));
        for (const int start : {0, 4, shape.cells() - 2}) {
            const Oracle oracle(shape, start, Metric::single, depth + 2);
            std::vector<std::pair<Edge, Position>> paths{{first_edge(shape, start), Position::goal(shape, start)}};
            for (int moves = 1; moves <= oracle.greatest(); ++moves) {
                std::set<std::vector<int>> shortest;
                for (const auto& [arrival, position] : std::exchange(paths, {})) {
                    for (const Edge edge :
                         std::span(automaton.as<AutomatonState>()[arrival.state()]).first(arrival.fanout())) {
                        ASSERT_TRUE(paths.emplace_back(edge, position).second.apply(edge.move()));
                        if (oracle.distance(paths.back().second) == moves) shortest.insert(paths.back().second.tiles);
                    }
                }
                ASSERT_EQ(shortest.size(), oracle.layers()[moves].size());
                ASSERT_TRUE(moves > depth || paths.size() == shortest.size());
            }
        }
    }
}

TEST(MoveAutomaton, IsMalformedIfAnEdgeLeadsAstray) {
    const Shape shape{4, 3};
    Budget unlimited;
    Pages automaton = *learn_automaton(shape, 8, 1, unlimited);
    const std::span<AutomatonState> states = automaton.as<AutomatonState>();
    Edge& edge = states[states[0][0].state()][0];
    const Edge sound = edge;
    const int fanout = static_cast<int>(sound.fanout());
    for (const Edge astray :
         {Edge(states.size(), fanout, sound.cell(), sound.move()), Edge(0, fanout, sound.cell(), sound.move()),
          Edge(sound.state(), 4, sound.cell(), sound.move()), Edge(sound.state(), 7, sound.cell(), sound.move()),
          Edge(sound.state(), fanout, sound.cell(), opposite(sound.move()))}) {
        edge = astray;
        EXPECT_FALSE(is_well_formed_automaton(shape, automaton));
    }
    edge = sound;
    EXPECT_TRUE(is_well_formed_automaton(shape, automaton));
}

struct Case {
    Shape shape;
    int home;
    std::vector<std::string> drawings;
    int steps;
};

TEST(PatternEngine, AgreesWithLinearConflictsOnEveryKindOfNode) {
    const std::vector<Case> cases{
        {{4, 3}, 0, {".aa/aaa/bbb/bbb"}, 1000},
        {{4, 3}, 4, {"aaa/a.a/bbb/bbb"}, 1000},
        {{4, 3}, 3, {"aaa/.aa/bbb/bbb", "abb/.ab/aab/abb"}, 1000},
        {{3, 3}, 0, {".aa/bba/bba"}, 1000},
        {{6, 2}, 2, {"aa/.a/ab/bb/bc/cc"}, 60},
        {{5, 5}, 0, {".aabb/ccabb/ccadd/eeedd/effff"}, 36},
        {{5, 5}, 12, {"aabbb/aacbd/cc.dd/ceefd/eefff"}, 36},
        // Shared groups, and tiles that some or all partitions leave out.
        {{4, 3}, 0, {".aa/aa-/---/---"}, 1000},
        {{4, 3}, 1, {"a.a/aaa/bbb/b--", "a.a/aaa/-bb/bbb", "c.-/cc-/cbb/bbb"}, 1000},
        {{4, 4}, 0, {".aab/aabb/ccb-/cc--", ".aab/aabb/-cbd/ccdd", ".--a/bbaa/bbca/-ccc", ".aaa/-a--/bb--/bb--"}, 70},
        {{4, 4}, 0, many_partitions(), 70},
    };
    for (const auto& [shape, home, drawings, steps] : cases) {
        const PatternEngine engine = drawn_engine(shape, home, drawings);
        Random random(1);
        for (int board = 0; board < 20; ++board) {
            const Position position = scrambled(shape, home, board * steps / 19, random);
            const int truth = prove(ConflictEngine(), position).first;
            ASSERT_EQ(prove(engine, position).first, truth) << drawings[0];
            Budget budget;
            EXPECT_EQ(search_within(engine, position, truth - 1, budget, 1).result, Iteration::Result::none);
            const Path loose = search_within(engine, position, truth + 5, budget, 2).path;
            EXPECT_TRUE(solves(position, loose) && length(loose) <= truth + 5);
        }
    }
}

TEST(PatternEngine, AgreesWithLinearConflictsOnAMeasuredCatalogue) {
    const Shape shape{6, 3};
    // The home that it was measured for, and one that it is slid to.
    for (const int home : {0, 7}) {
        const Catalogue catalogue = choose_catalogues(shape, home, 6).back();
        ASSERT_EQ(catalogue.size(), max_partitions);
        const PatternEngine engine(search_tables(shape, home, catalogue));
        Random random(3);
        for (int board = 0; board < 30; ++board) {
            const Position position = scrambled(shape, home, 2 * board + board % 2, random);
            ASSERT_EQ(prove(engine, position, 1 + board % 2).first, prove(ConflictEngine(), position).first);
        }
        // Sanitizers make the tables slow to build.
        if (is_sanitized()) break;
    }
}

TEST(PatternEngine, VisitsTheSameNodesInVectorAndPortableCode) {
    for (const auto& [shape, home, drawings, steps] :
         {Case{{4, 3}, 1, {"a.a/aaa/bbb/bbb"}, 999}, Case{{3, 3}, 4, {"aaa/a.a/bbb"}, 99},
          Case{{3, 3}, 0, {".aa/aab/bbb"}, 99},
          Case{{4, 4}, 0, {".aab/aabb/ccdb/ccdd", ".aaa/aabb/bbbc/cccc", ".abc/aabc/abbc/abcc"}, 60},
          Case{{4, 3}, 1, {"a.a/aaa/aaa/bbb", "a.b/abb/acd/ccd"}, 999}}) {
        const PatternEngine vector = drawn_engine(shape, home, drawings);
        const WithoutVectorCode scope;
        const PatternEngine portable = drawn_engine(shape, home, drawings);
        Random random(2);
        for (int board = 0; board < 100; ++board) {
            const Position position = scrambled(shape, home, steps, random);
            ASSERT_EQ(prove(vector, position), prove(portable, position));
        }
    }
}

TEST(PatternEngine, MissesNoPathBelowTheFringeOfTheLastIteration) {
    const PatternEngine engine = drawn_engine({4, 3}, 0, {".aa/aaa/bbb/bbb"});
    Random random(5);
    std::uint64_t from_fringe = 0;
    std::uint64_t from_root = 0;
    for (int board = 0; board < 300; ++board) {
        const Position position = random_position({4, 3}, 0, random);
        const std::unique_ptr<Walker> walker = engine.walker(position);
        for (int bound = walker->lower_bound();; bound += 2) {
            Budget again;
            Budget afresh;
            const Iteration expected = engine.walker(position)->search(bound, {}, afresh);
            // An iteration that was cut short leaves no fringe.
            if (Budget brief(again, 1); expected.result == Iteration::Result::none && random.below(4) == 0) {
                walker->search(bound, {}, brief);
                continue;
            }
            const Iteration actual = walker->search(bound, {}, again);
            ASSERT_EQ(actual.result, expected.result);
            from_fringe += again.nodes();
            from_root += afresh.nodes();
            if (actual.result != Iteration::Result::found) continue;
            ASSERT_EQ(length(actual.path), bound);
            ASSERT_TRUE(solves(position, actual.path));
            break;
        }
    }
    EXPECT_LT(from_fringe, from_root);
}

class LongProof : public ::testing::Test {
protected:
    PatternEngine engine = drawn_engine({4, 4}, 0, {".aab/aabb/ccdb/ccdd"});
    Random random{7};
};

TEST_F(LongProof, GoesOnFromItsFinishedPacketsOnOtherTables) {
    const PatternEngine other = drawn_engine({4, 4}, 0, {".aaa/abbb/bccc/cddd"}, 6);
    const Position position = random_position({4, 4}, 0, random);
    const int truth = prove(engine, position).first;
    Proof proof{.bound = truth - 2, .last_nodes = 10'000'000};
    std::optional<Path> path;
    int stops = 0;
    for (std::uint64_t slice = 1000; !path; ++stops, slice += 1000) {
        const Limits limits{.nodes = slice};
        Budget budget(limits);
        path = deepen(stops % 2 == 0 ? engine : other, position, proof, no_end, {budget, 2});
    }
    EXPECT_GT(stops, 2);
    EXPECT_EQ(length(*path), truth);
}

TEST_F(LongProof, TakesNoHarmFromAWrongGuess) {
    const Position position = random_position({4, 4}, 0, random);
    const int truth = prove(engine, position).first;
    Proof proof{.bound = truth - 2, .last_nodes = 10'000'000};
    Budget budget;
    const ProofContext context{.budget = budget, .guess = [](const Position& any) { return -manhattan_distance(any); }};
    EXPECT_EQ(length(deepen(engine, position, proof, no_end, context).value()), truth);
}

}  // namespace
}  // namespace taquin::testing
