#include "cores.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace taquin::cluster {
namespace {

std::vector<int> threads_of(const std::vector<Cores>& ranks, std::optional<int> quota = {}) {
    std::vector<int> threads(ranks.size());
    for (int place = 0; place < std::ssize(ranks); ++place) threads[place] = fair_threads(ranks, place, quota);
    return threads;
}

TEST(FairThreads, RanksDivideTheCoresThatTheyShare) {
    EXPECT_EQ(threads_of({0xff}), (std::vector{8}));
    EXPECT_EQ(threads_of({0xff, 0xff, 0xff}), (std::vector{3, 3, 2}));
    EXPECT_EQ(threads_of({0x3, 0x3, 0x3}), (std::vector{1, 1, 1}));
}

TEST(FairThreads, RanksKeepTheirOwnCores) {
    EXPECT_EQ(threads_of({0x0f, 0xf0}), (std::vector{4, 4}));
    EXPECT_EQ(threads_of({0x07, 0xf0, 0x07, 0xf0}), (std::vector{2, 2, 1, 2}));
}

TEST(FairThreads, RanksDivideAContainersQuota) { EXPECT_EQ(threads_of({0xff, 0xff}, 3), (std::vector{2, 1})); }

}  // namespace
}  // namespace taquin::cluster
