#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>
#include <iterator>
#include <numeric>

#include "enumerate/vertical_move.hpp"
#include "puzzle/labels.hpp"
#include "puzzle/parity.hpp"
#include "puzzle/symmetry.hpp"
#include "support/oracle.hpp"
#include "support/refusal.hpp"
#include "support/snapshot_sections.hpp"
#include "taquin/enumerate.hpp"

namespace taquin {
namespace {

using testing::Oracle;
using testing::refusal;

const Resources modest{.threads = 2, .memory = 128 << 20};

/// Its labels are 1..N, in no usual order.
Board odd_goal(Shape shape, int home) {
    std::vector<Label> labels(shape.cells());
    std::iota(labels.rbegin(), labels.rend(), 1);
    return {shape, labels, labels[home]};
}

void expect_as_oracle(Shape shape, int home, Metric metric, std::optional<int> depth = {},
                      const Resources& resources = modest) {
    SCOPED_TRACE(shape_name(shape) + " from cell " + std::to_string(home));
    const Oracle oracle(shape, home, metric, depth.value_or(1000));
    const Board goal = odd_goal(shape, home);
    const Enumeration result = enumerate(goal, {.metric = metric, .max_distance = depth}, resources);
    std::vector<std::uint64_t> counts;
    for (const auto& layer : oracle.layers()) counts.push_back(layer.size());
    EXPECT_EQ(result.counts, counts);
    EXPECT_EQ(result.complete, !depth);
    EXPECT_EQ(result.farthest.size(), std::min<std::uint64_t>(counts.back(), 100));
    EXPECT_EQ(std::ranges::adjacent_find(result.farthest), result.farthest.end());
    for (const Board& board : result.farthest) {
        EXPECT_EQ(oracle.distance(to_position(Puzzle(board, goal))), oracle.greatest());
    }
}

void expect_same(const Enumeration& a, const Enumeration& b) {
    EXPECT_EQ(a.counts, b.counts);
    EXPECT_TRUE(a.farthest == b.farthest);
    EXPECT_EQ(a.complete, b.complete);
}

TEST(Enumerate, CountsSmallSpacesFromEveryCell) {
    for (const Metric metric : {Metric::single, Metric::multi}) {
        for (const Shape shape : {Shape{1, 2}, {1, 5}, {4, 1}, {2, 2}, {2, 3}, {3, 2}}) {
            for (int home = 0; home < shape.cells(); ++home) expect_as_oracle(shape, home, metric);
        }
        expect_as_oracle({2, 4}, 6, metric);
    }
    expect_as_oracle({3, 3}, 4, Metric::single);
    expect_as_oracle({3, 3}, 5, Metric::multi);
}

TEST(Enumerate, CountsTheFirstLayersOfAnySpace) {
    for (const Shape shape : {Shape{2, 5}, {6, 2}, {3, 4}, {2, 8}, {4, 4}, {5, 5}, {3, 8}}) {
        expect_as_oracle(shape, shape.cols + 1, Metric::single, 11);
        expect_as_oracle(shape, 2, Metric::multi, 5);
    }
    expect_as_oracle({20, 30}, 95, Metric::single, 5);
    expect_as_oracle({1, 9}, 2, Metric::single, 3);
    expect_as_oracle({4, 4}, 0, Metric::single, 0);
}

TEST(Enumerate, BitsAndListsAgree) {
    const Board goal = odd_goal({3, 4}, 5);
    for (const auto& [metric, depth] : {std::pair{Metric::single, 21}, {Metric::multi, 12}}) {
        const EnumerateOptions options{.metric = metric, .max_distance = depth};
        EXPECT_EQ(enumerate(goal, options, modest).counts, enumerate(goal, options, {.memory = 30 << 20}).counts);
    }
}

/// Sets one bit, and checks that the step makes just the bit of the board that it should.
void expect_step(const census::BitLayout& layout, census::BoardBits& boards, int from, Move move, Random& random) {
    const std::size_t block = random.below(layout.blocks);
    const std::size_t bit = 64 * random.below(layout.block_words) + random.below(layout.word_bits);
    Position position = layout.position(from, block, bit);
    EXPECT_TRUE(is_solvable(position));
    if (!position.apply(move)) return;
    boards.words(from, block)[bit / 64] = census::Word{1} << (bit % 64);
    boards.age(from, block) = census::BoardBits::Age::fresh;

    std::vector<int> order = position.tiles;
    order.erase(order.begin() + position.blank);
    const std::size_t target = permutation_rank(order) / factorials[layout.block_tiles];
    census::Gathering reached(layout);
    census::VerticalMove(layout, from, position.blank).gather(boards, target, reached);
    std::vector<Position> made;
    for (std::size_t at = 0; at < 64 * layout.block_words; ++at) {
        if ((reached.open()[at / 64] >> (at % 64) & 1) != 0)
            made.push_back(layout.position(position.blank, target, at));
    }
    EXPECT_TRUE(made == std::vector{position}) << "from cell " << from;
    boards.words(from, block)[bit / 64] = 0;
}

TEST(Enumerate, StepsAreRightWhereRanksPass32Bits) {
    const census::BitLayout layout({7, 2}, 3);
    std::optional<census::BoardBits> boards;
    try {
        boards.emplace(layout);
    } catch (const std::bad_alloc&) {
        GTEST_SKIP() << "needs 6 GB of addresses, though it touches few";
    }
    Random random(7);
    for (int trial = 0; trial < 4 * layout.shape.cells(); ++trial) {
        expect_step(layout, *boards, trial / 4, trial % 2 == 0 ? Move::up : Move::down, random);
    }
}

TEST(Enumerate, GivesTheSameBoardsOnAnyThreads) {
    for (const Shape shape : {Shape{3, 4}, {4, 4}}) {
        const EnumerateOptions options{.max_distance = 16};
        expect_same(enumerate(goal_board(shape), options, {.threads = 1}),
                    enumerate(goal_board(shape), options, {.threads = 5}));
    }
}

TEST(Enumerate, RefusesWhatDoesNotFit) {
    const auto cause = [](Shape shape, const EnumerateOptions& options) {
        return refusal([&] { enumerate(goal_board(shape), options, modest); });
    };
    EXPECT_NE(cause({2, 7}, {}).find("needs 5.5 GiB of memory, but the limit is 128 MiB"), std::string::npos);
    EXPECT_NE(cause({2, 7}, {.metric = Metric::multi}).find("10.9 GiB"), std::string::npos);
    EXPECT_NE(cause({6, 6}, {}).find("2.4e40 bytes"), std::string::npos);
    EXPECT_NE(cause({4, 4}, {.max_distance = 60}).find("distance 60 needs an estimated"), std::string::npos);
    EXPECT_NE(cause({2, 2}, {.max_distance = -1}), "");
}

TEST(Enumerate, ALimitLeavesOnlyWholeLayers) {
    for (const Shape shape : {Shape{3, 4}, {4, 4}}) {
        const Enumeration cut = enumerate(goal_board(shape), {.max_distance = 18}, modest, {.nodes = 5000});
        const int reached = static_cast<int>(cut.counts.size()) - 1;
        EXPECT_LT(reached, 18);
        expect_same(cut, enumerate(goal_board(shape), {.max_distance = reached}, modest));
    }
}

class EnumerateCheckpoint : public ::testing::Test {
protected:
    void TearDown() override { std::filesystem::remove(path); }

    std::string contents() const {
        std::ifstream file(path, std::ios::binary);
        return {std::istreambuf_iterator<char>(file), {}};
    }

    void expect_refused(const std::string& bytes, const Board& goal, EnumerateOptions options,
                        const char* cause) const {
        std::ofstream(path, std::ios::binary) << bytes;
        options.checkpoint = path;
        EXPECT_NE(refusal([&] { enumerate(goal, options, modest); }).find(cause), std::string::npos) << cause;
        EXPECT_TRUE(contents() == bytes);
    }

    std::filesystem::path path = std::filesystem::temp_directory_path() / ("taquin-layers-" + std::to_string(getpid()));
};

TEST_F(EnumerateCheckpoint, ResumesWhereALimitStoppedIt) {
    for (const EnumerateOptions& plain : {EnumerateOptions{}, {.metric = Metric::multi}, {.max_distance = 16}}) {
        const Board goal = goal_board(plain.max_distance ? Shape{4, 4} : Shape{2, 5});
        const Enumeration whole = enumerate(goal, plain, modest);
        EnumerateOptions options = plain;
        options.checkpoint = path;
        const Enumeration part = enumerate(goal, options, modest, {.nodes = 20'000});
        EXPECT_LT(part.counts.size(), whole.counts.size());
        expect_same(enumerate(goal, options, modest, {.nodes = 0}), part);
        expect_same(enumerate(goal, options, modest), whole);
        expect_same(enumerate(goal, options, modest, {.nodes = 0}), whole);
        std::filesystem::remove(path);
    }
}

TEST_F(EnumerateCheckpoint, RefusesNonsenseBehindSoundChecksums) {
    const Board goal = goal_board({5, 5});
    const EnumerateOptions options{.max_distance = 1, .checkpoint = path};
    enumerate(goal, options, modest);
    const testing::SnapshotSections good(contents());
    // The key, the counts, two blanks and their boards; then each layer's cells and lists.
    ASSERT_EQ(good.sections.size(), 10U);
    for (const std::size_t section : {0, 1, 3}) {
        testing::SnapshotSections emptied = good;
        emptied.sections[section].clear();
        expect_refused(emptied.sealed(), goal, options, "damaged");
    }
    for (const std::size_t section : {1, 2, 4, 7}) {
        testing::SnapshotSections changed = good;
        changed.sections[section][1] = 1;
        expect_refused(changed.sealed(), goal, options, "damaged");
    }
}

TEST_F(EnumerateCheckpoint, RefusesAndKeepsAnyOtherFile) {
    const Board goal = goal_board({2, 3});
    enumerate(goal, {.max_distance = 9, .checkpoint = path}, modest);
    const std::string good = contents();
    expect_refused(good, goal_board({3, 2}), {}, "another goal");
    expect_refused(good, goal, {.metric = Metric::multi}, "another goal or metric");
    expect_refused(good, goal, {.max_distance = 8}, "already at distance 9");
    expect_refused("notes", goal, {}, "not a checkpoint");
    expect_refused(good + "x", goal, {}, "damaged");
    for (std::size_t place = 1; place < good.size(); place += 7) {
        std::string bad = good;
        bad[place] ^= 4;
        expect_refused(bad, goal, {}, "cannot resume");
        expect_refused(good.substr(0, place), goal, {}, "cannot resume");
    }
}

}  // namespace
}  // namespace taquin
