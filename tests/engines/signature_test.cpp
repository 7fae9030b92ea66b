// The nodes that each engine generates on one thread. A change that only gains speed leaves them as they are.
// If the order of an engine's tree changes, so does the meaning of its finished packets: give it another `rules`.

#include "engines/plain/conflict_engine.hpp"
#include "support/engines.hpp"
#include "support/oracle.hpp"
#include "support/scratch.hpp"

namespace taquin::testing {
namespace {

/// Summed over the boards: the lengths, the nodes that rule out shorter paths, and those that then find one.
using Signature = std::array<std::uint64_t, 3>;

Signature signature(const Engine& engine, Shape shape, int steps, int boards) {
    Random random(1);
    Signature sums{};
    for (int board = 0; board < boards; ++board) {
        const Position position = scrambled(shape, 0, steps, random);
        Budget budget;
        Proof proof;
        EXPECT_TRUE(solves(position, deepen(engine, position, proof, no_end, {budget}).value()));
        sums = {sums[0] + proof.bound, sums[1] + budget.nodes() - proof.nodes, sums[2] + proof.nodes};
    }
    return sums;
}

TEST(Signature, OfTwoGroupsInVectorLanes) {
    EXPECT_EQ(signature(drawn_engine({5, 3}, 0, {".aa/aaa/aab/bbb/bbb"}), {5, 3}, 999, 20),
              (Signature{1032, 245118, 76871}));
    if (is_sanitized()) GTEST_SKIP() << "sanitizers make the 4x4 tables slow to build";
    EXPECT_EQ(signature(drawn_engine({4, 4}, 0, {".aaa/aaaa/bbbb/bbbb"}), {4, 4}, 999, 50),
              (Signature{2628, 363459, 156429}));
}

TEST(Signature, OfFewViews) {
    EXPECT_EQ(signature(drawn_engine({4, 4}, 0, {".aab/aabb/aabb/cccb"}), {4, 4}, 999, 20),
              (Signature{1058, 1299785, 2036194}));
}

TEST(Signature, OfManyViews) {
    EXPECT_EQ(signature(drawn_engine({4, 4}, 0, many_partitions()), {4, 4}, 200, 5), (Signature{254, 3668185, 684124}));
}

TEST(Signature, OfLinearConflicts) {
    EXPECT_EQ(signature(ConflictEngine(), {5, 5}, 50, 10), (Signature{444, 1879338, 2715526}));
}

TEST(Signature, OfMultiTileTables) {
    EXPECT_EQ(signature(*multi_engine({4, 4}, 0, 0), {4, 4}, 50, 10), (Signature{239, 10191978, 8323743}));
}

TEST(Signature, OfMultiTileRuns) {
    EXPECT_EQ(signature(*make_run_engine(), {4, 4}, 22, 10), (Signature{137, 64260, 48499}));
}

}  // namespace
}  // namespace taquin::testing
