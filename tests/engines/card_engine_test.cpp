#include "engines/cuda/card_engine.hpp"

#include <gtest/gtest.h>

#include "support/engines.hpp"
#include "support/host_card.hpp"
#include "support/oracle.hpp"

namespace taquin::testing {
namespace {

/// The kernel's warps on the host, and a real card if there is one.
std::vector<std::shared_ptr<cuda::Card>> cards() {
    std::vector<std::shared_ptr<cuda::Card>> all{std::make_shared<HostCard>()};
    try {
        all.push_back(cuda::open_card());
    } catch (const cuda::CardFailure& failure) {
        ::testing::Test::RecordProperty("no_card", failure.what());
    }
    return all;
}

TEST(CardEngine, VisitsTheNodesThatTheProcessorDoes) {
    struct Case {
        Shape shape;
        int home;
        std::vector<std::string> drawings;
        int steps;
    };
    // All eight symmetries, groups of one to eight tiles, tiles left out, and the longest column.
    const std::vector<Case> cases{
        {{4, 4}, 0, many_partitions(), 70},
        {{5, 5}, 0, {".aabb/ccabb/ccadd/eeedd/effff", ".aa--/b--cc/bb-cc/b--dd/---dd"}, 44},
        {{5, 5}, 12, {"aabbb/aacbd/cc.dd/ceefd/eefff"}, 40},
        {{4, 3}, 1, {"a.a/aaa/aaa/bbc", "a.b/abb/acd/ccd"}, 999},
        {{12, 2},
         2,
         {"aa/.a/ab/bb/bc/cc/cd/dd/de/ee/ef/ff", "a-/.a/aa/bb/bb/cc/cc/dd/dd/ee/ee/--",
          "--/.a/aa/a-/bb/bb/--/--/cc/cc/--/--"},
         40},
    };
    for (const auto& [shape, home, drawings, steps] : cases) {
        const auto tables = drawn_tables(shape, home, drawings);
        const PatternEngine processor(tables);
        for (const auto& card : cards()) {
            const auto engine = make_card_engine(card, tables);
            Random random(1);
            for (int board = 0; board < 10; ++board) {
                const Position position = scrambled(shape, home, board * steps / 9, random);
                const int truth = prove(processor, position).first;
                ASSERT_EQ(prove(*engine, position).first, truth) << drawings[0];
                Budget here;
                Budget there;
                const Iteration expected = search_within(processor, position, truth - 2, here, 1);
                const Iteration actual = search_within(*engine, position, truth - 2, there, 1);
                ASSERT_EQ(actual.result, Iteration::Result::none);
                ASSERT_EQ(actual.expanded, expected.expanded) << drawings[0];
                ASSERT_EQ(there.nodes(), here.nodes());
            }
        }
    }
}

class CardAndProcessor : public ::testing::Test {
protected:
    std::shared_ptr<const SearchTables> tables = drawn_tables({4, 4}, 0, {".aab/aabb/ccdb/ccdd"});
    PatternEngine processor{tables};
    std::shared_ptr<HostCard> card = std::make_shared<HostCard>();
    Random random{3};
    Position position = scrambled({4, 4}, 0, 200, random);
    int truth = prove(processor, position).first;
};

TEST_F(CardAndProcessor, GoOnWithEachOthersProof) {
    const auto engine = make_card_engine(card, tables);
    Proof proof{.bound = truth - 4, .last_nodes = 10'000'000};
    std::optional<Path> path;
    int shared = 0;
    for (std::uint64_t turn = 1; !path; ++turn) {
        const Limits limits{.nodes = 1000 * turn};
        Budget budget(limits);
        shared += proof.finished.empty() ? 0 : 1;
        path = deepen(turn % 2 == 0 ? *engine : processor, position, proof, no_end, {budget});
    }
    EXPECT_GT(shared, 2);
    EXPECT_EQ(length(*path), truth);
}

TEST_F(CardAndProcessor, LoseNoPathToAFailureAtAnyLaunch) {
    const auto engine = make_card_engine(card, tables);
    for (const int launches : {0, 1, 2, 5}) {
        card->sound_launches = launches;
        Proof proof{.bound = truth - 2, .last_nodes = 1'000'000};
        Budget budget;
        EXPECT_THROW(deepen(*engine, position, proof, no_end, {budget}), cuda::CardFailure);
        EXPECT_EQ(length(deepen(processor, position, proof, no_end, {budget}).value()), truth);
    }
}

TEST_F(CardAndProcessor, RefuseACardThatLosesNodes) {
    card->loses_nodes = true;
    EXPECT_THROW(make_card_engine(card, drawn_tables({4, 4}, 0, many_partitions())), cuda::CardFailure);
}

TEST_F(CardAndProcessor, RefuseTablesThatDoNotFit) {
    card->free_bytes = 1000;
    EXPECT_THROW(make_card_engine(card, tables), cuda::CardFailure);
}

}  // namespace
}  // namespace taquin::testing
