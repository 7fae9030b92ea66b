#include "solver/gpu.hpp"

#include <gtest/gtest.h>

#include "puzzles.hpp"
#include "solver/context.hpp"
#include "support/host_card.hpp"
#include "support/oracle.hpp"
#include "support/scratch.hpp"
#include "taquin/error.hpp"

namespace taquin::testing {
namespace {

/// A solver whose card is the host's stand-in.
class WithCard : public ::testing::Test {
protected:
    Solver solver(Device device, int threads = 2) {
        Solver made({.threads = threads, .memory = 64 << 20, .cache = cache.path()});
        Gpu& gpu = context_of(made).gpu;
        std::destroy_at(&gpu);
        std::construct_at(
            &gpu, device, [this](std::string_view notice) { notices.emplace_back(notice); },
            [this] { return ++opened, card; });
        return made;
    }

    ScratchFolder cache;
    std::shared_ptr<HostCard> card = std::make_shared<HostCard>();
    int opened = 0;
    std::vector<std::string> notices;
    Random random{5};
    Puzzle puzzle = as_puzzle(scrambled({6, 3}, 0, 140, random));
    Solution truth = solver(Device::cpu).solve(puzzle, {.optimal = true});
};

TEST_F(WithCard, ProvesOnItWhileThreadsShortenThePath) {
    const Solution solution = solver(Device::gpu).solve(puzzle, {.optimal = true});
    EXPECT_TRUE(solution.optimal());
    EXPECT_EQ(solution.length, truth.length);
    EXPECT_EQ(solution.device, Device::gpu);
    EXPECT_GT(solution.probes.value(), 0U);
    EXPECT_TRUE(notices.empty());
}

TEST_F(WithCard, LeavesItClosedUnlessAProofPaysForIt) {
    EXPECT_EQ(truth.device, Device::cpu);
    EXPECT_EQ(solver(Device::automatic).solve(puzzle, {.optimal = true}).device, Device::cpu);
    EXPECT_EQ(opened, 0);
}

TEST_F(WithCard, CarriesOnAndSaysSoWhenItFailsOrIsFull) {
    const int before = card->sound_launches;
    solver(Device::gpu, 1).solve(puzzle, {.nodes = 1'000'000'000});
    const int launches = before - card->sound_launches;
    for (const bool is_full : {false, true}) {
        card->sound_launches = launches - 1;
        if (is_full) card->free_bytes = 1000;
        const Solution solution = solver(Device::gpu, 1).solve(puzzle, {.nodes = 1'000'000'000});
        EXPECT_TRUE(solution.optimal());
        EXPECT_EQ(solution.length, truth.length);
        EXPECT_EQ(solution.device, Device::cpu);
        ASSERT_EQ(notices.size(), 1U);
        EXPECT_TRUE(std::exchange(notices, {})[0].ends_with(is_full ? "out of memory" : "off the bus"));
    }
}

TEST_F(WithCard, SharesACheckpointWithTheProcessor) {
    const SolveOptions options{.checkpoint = cache.path() / "proof"};
    Solution solution;
    std::uint64_t runs = 0;
    while (!solution.optimal()) {
        ++runs;
        solution =
            solver(runs % 2 == 0 ? Device::cpu : Device::gpu, 1).solve(puzzle, {.nodes = 2000 * runs * runs}, options);
    }
    EXPECT_GT(runs, 2U);
    EXPECT_EQ(solution.length, truth.length);
}

TEST(Gpu, IsTakenOnceItPaysAndThenForEveryLongIteration) {
    Pool pool(1, 1 << 30);
    const TableCache no_cache;
    TableLibrary library(no_cache, pool, pool.memory);
    const Family family{Metric::single, {6, 3}, 0};
    Budget budget;
    const auto loaded = library.engine(library.entry(Position::goal(family.shape, 0), family.metric),
                                       table_sets(family).front().id(), budget);
    Gpu gpu(Device::automatic, {}, [] { return std::make_shared<HostCard>(); });
    EXPECT_FALSE(gpu.choose(*loaded, 0.5, 0.5)->traits().on_card);
    EXPECT_TRUE(gpu.choose(*loaded, 5, 5)->traits().on_card);
    EXPECT_TRUE(gpu.choose(*loaded, 0.1, 0)->traits().on_card);
    EXPECT_FALSE(gpu.choose(*loaded, 1e-4, 5)->traits().on_card);
}

TEST(Gpu, IsRefusedWithTheReasonOnlyIfDemanded) {
    const auto none = []() -> std::shared_ptr<cuda::Card> { throw cuda::CardFailure("no driver"); };
    EXPECT_THROW(Gpu(Device::gpu, {}, none), Error);
    EXPECT_FALSE(Gpu(Device::automatic, {}, none).is_demanded());
}

}  // namespace
}  // namespace taquin::testing
