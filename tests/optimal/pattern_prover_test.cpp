#include "optimal/pattern/pattern_prover.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "optimal/conflict_prover.hpp"
#include "support/oracle.hpp"
#include "support/scratch.hpp"
#include "tables/partitions.hpp"

namespace taquin::testing {
namespace {

constexpr int no_end = 999;

PatternProver prover_on(Shape shape, int home, const Catalogue& catalogue, int depth = 10) {
    Budget unlimited;
    std::map<int, std::shared_ptr<GroupIndex>> indexes;
    std::vector<PatternTable> tables;
    for (const CellMask group : table_groups(shape, home, catalogue)) {
        auto& index = indexes[std::popcount(group)];
        if (!index) index = std::make_shared<GroupIndex>(shape, std::popcount(group));
        tables.push_back(
            {index, group, home, std::make_shared<Pages>(*build_pattern_bits(*index, group, home, 1, unlimited))});
    }
    return {catalogue, tables, std::make_shared<Pages>(*learn_automaton(shape, depth, 1, unlimited))};
}

PatternProver make_prover(Shape shape, int home, const std::vector<std::string>& drawings, int depth = 10) {
    Catalogue drawn;
    for (const std::string& drawing : drawings) drawn.push_back(parse_partition(drawing));
    return prover_on(shape, home, with_images(shape, home, drawn), depth);
}

/// The length, and the nodes that it took.
std::pair<int, std::uint64_t> prove(const Prover& prover, const Position& position, int threads = 1) {
    Budget budget;
    Proof proof;
    const Path path = prover.deepen(position, Metric::single, proof, no_end, {budget, threads}).value();
    EXPECT_TRUE(solves(position, path));
    EXPECT_EQ(length(path), proof.bound);
    return {proof.bound, budget.nodes()};
}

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

TEST(PacketSet, JoinsNeighboursAndNamesTheGaps) {
    PacketSet set;
    for (const Packet packet : {Packet{10, 20}, {40, 50}, {20, 25}, {60, 70}, {45, 65}}) set.insert(packet);
    EXPECT_EQ(set.packets(), (std::vector<Packet>{{10, 25}, {40, 70}}));
    EXPECT_EQ(set.missing({0, 80}), (std::vector<Packet>{{0, 10}, {25, 40}, {70, 80}}));
    EXPECT_EQ(set.missing({12, 41}), (std::vector<Packet>{{25, 40}}));
    EXPECT_TRUE(set.missing({41, 70}).empty());
}

struct Case {
    Shape shape;
    int home;
    std::vector<std::string> drawings;
    int steps;
};

/// More than a small node holds: with their images, 32 partitions of 4x4 on 16 groups.
std::vector<std::string> many_partitions() {
    std::vector<std::string> drawings;
    for (const std::string top : {".aaa/abbb/", ".abb/aabb/", ".aaa/a---/", ".---/-bbb/"}) {
        for (const std::string bottom : {"cccc/dddd", "ccdd/ccdd", "cccc/----", "--dd/--dd"})
            drawings.push_back(top + bottom);
    }
    return drawings;
}

TEST(PatternProver, AgreesWithLinearConflictsOnEveryKindOfNode) {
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
        const PatternProver prover = make_prover(shape, home, drawings);
        Random random(1);
        for (int board = 0; board < 20; ++board) {
            const Position position = scrambled(shape, home, board * steps / 19, random);
            const int truth = prove(ConflictProver(shape, home), position).first;
            ASSERT_EQ(prove(prover, position).first, truth) << drawings[0];
            Budget budget;
            EXPECT_EQ(prover.search(position, truth - 1, budget, 1).result, Iteration::Result::none);
            const Path loose = prover.search(position, truth + 5, budget, 2).path;
            EXPECT_TRUE(solves(position, loose) && length(loose) <= truth + 5);
        }
    }
}

TEST(PatternProver, AgreesWithLinearConflictsOnAMeasuredCatalogue) {
    const Shape shape{6, 3};
    // The home that it was measured for, and one that it is slid to.
    for (const int home : {0, 7}) {
        const Catalogue catalogue = choose_catalogues(shape, home, 6).back();
        ASSERT_EQ(catalogue.size(), max_partitions);
        const PatternProver prover = prover_on(shape, home, catalogue);
        Random random(3);
        for (int board = 0; board < 30; ++board) {
            const Position position = scrambled(shape, home, 2 * board + board % 2, random);
            ASSERT_EQ(prove(prover, position, 1 + board % 2).first, prove(ConflictProver(shape, home), position).first);
        }
        // Sanitizers make the tables slow to build.
        if (is_sanitized()) break;
    }
}

TEST(PatternProver, VisitsTheSameNodesInVectorAndPortableCode) {
    for (const auto& [shape, home, drawings, steps] :
         {Case{{4, 3}, 1, {"a.a/aaa/bbb/bbb"}, 999}, Case{{3, 3}, 4, {"aaa/a.a/bbb"}, 99},
          Case{{3, 3}, 0, {".aa/aab/bbb"}, 99},
          Case{{4, 4}, 0, {".aab/aabb/ccdb/ccdd", ".aaa/aabb/bbbc/cccc", ".abc/aabc/abbc/abcc"}, 60},
          Case{{4, 3}, 1, {"a.a/aaa/aaa/bbb", "a.b/abb/acd/ccd"}, 999}}) {
        const PatternProver vector = make_prover(shape, home, drawings);
        const WithoutVectorCode scope;
        const PatternProver portable = make_prover(shape, home, drawings);
        Random random(2);
        for (int board = 0; board < 100; ++board) {
            const Position position = scrambled(shape, home, steps, random);
            ASSERT_EQ(prove(vector, position), prove(portable, position));
        }
    }
}

// A change that only makes the search faster leaves these numbers as they are.
TEST(PatternProver, KeepsItsNodeCountSignature) {
    const PatternProver prover = make_prover({4, 4}, 0, {".aab/aabb/aabb/cccb"});
    Random random(1);
    int lengths = 0;
    std::uint64_t nodes = 0;
    for (int board = 0; board < 20; ++board) {
        const auto [moves, generated] = prove(prover, random_position({4, 4}, 0, random));
        lengths += moves;
        nodes += generated;
    }
    EXPECT_EQ(lengths, 1092);
    EXPECT_EQ(nodes, 3792907U);
}

class LongProof : public ::testing::Test {
protected:
    PatternProver prover = make_prover({4, 4}, 0, {".aab/aabb/ccdb/ccdd"});
    Random random{7};
};

TEST_F(LongProof, PacketsCoverAnIterationExactly) {
    for (int board = 0; board < 6; ++board) {
        const Position position = random_position({4, 4}, 0, random);
        const int truth = prove(prover, position).first;
        EXPECT_EQ(prove(prover, position, 3).first, truth);

        Budget whole;
        Budget parts;
        prover.search(position, truth - 2, whole, 1);
        Proof proof{.bound = truth - 2, .last_nodes = 1'000'000};
        EXPECT_FALSE(prover.deepen(position, Metric::single, proof, truth, {parts, 2}));
        EXPECT_EQ(proof.bound, truth);
        // Each packet also walks down from the root.
        EXPECT_GE(parts.nodes(), whole.nodes());
        EXPECT_LE(parts.nodes(), whole.nodes() + 40'000);
    }
}

TEST_F(LongProof, GoesOnFromItsFinishedPacketsOnOtherTables) {
    const PatternProver other = make_prover({4, 4}, 0, {".aaa/abbb/bccc/cddd"}, 6);
    const Position position = random_position({4, 4}, 0, random);
    const int truth = prove(prover, position).first;
    Proof proof{.bound = truth - 2, .last_nodes = 10'000'000};
    std::optional<Path> path;
    int stops = 0;
    for (std::uint64_t slice = 1000; !path; ++stops, slice += 1000) {
        const Limits limits{.nodes = slice};
        Budget budget(limits);
        path = (stops % 2 == 0 ? prover : other).deepen(position, Metric::single, proof, no_end, {budget, 2});
    }
    EXPECT_GT(stops, 2);
    EXPECT_EQ(length(*path), truth);
}

TEST_F(LongProof, TakesNoHarmFromAWrongGuess) {
    const Position position = random_position({4, 4}, 0, random);
    const int truth = prove(prover, position).first;
    Proof proof{.bound = truth - 2, .last_nodes = 10'000'000};
    Budget budget;
    const Means means{.budget = budget, .guess = [](const Position& any) { return -manhattan_distance(any); }};
    EXPECT_EQ(length(prover.deepen(position, Metric::single, proof, no_end, means).value()), truth);
}

TEST_F(LongProof, KeepsPacketsFinishedUnderAnotherDepthOfTheAutomaton) {
    const Position position = random_position({4, 4}, 0, random);
    const int truth = prove(prover, position).first;
    Proof proof{.bound = truth - 2, .rules = PatternProver::rules + 14};
    proof.finished.insert({});
    Budget budget;
    EXPECT_FALSE(prover.deepen(position, Metric::single, proof, truth, {budget}));
    EXPECT_EQ(proof.bound, truth);
    EXPECT_EQ(budget.nodes(), 0U);
}

TEST_F(LongProof, RedoesPacketsFinishedUnderOtherRules) {
    const Position position = random_position({4, 4}, 0, random);
    const int truth = prove(prover, position).first;
    Proof proof{.bound = truth, .rules = 2 * PatternProver::rules};
    proof.finished.insert({});
    Budget budget;
    EXPECT_EQ(length(prover.deepen(position, Metric::single, proof, no_end, {budget}).value()), truth);
}

}  // namespace
}  // namespace taquin::testing
