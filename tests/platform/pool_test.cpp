#include "platform/pool.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "platform/threads.hpp"

namespace taquin {
namespace {

TEST(Pool, LendsOnlyIdleThreadsBesideTheCallersOwn) {
    Pool pool(4, 0);
    {
        const Pool::Lease first = pool.lease_threads();
        EXPECT_EQ(first.threads, 4);
        EXPECT_EQ(pool.lease_threads().threads, 1);
    }
    EXPECT_EQ(pool.lease_threads().threads, 4);
}

TEST(Pool, LendsWhatTablesLeaveWhileAnyoneHoldsThem) {
    Pool pool(1, 10'000);
    Budget budget;
    std::shared_ptr<const Pages> table = pool.keep(Pages(4000));
    std::shared_ptr<const Pages> in_use = table;
    table.reset();
    EXPECT_EQ(pool.lease_memory(9000, budget).bytes, 6000U);
    in_use.reset();
    EXPECT_EQ(pool.lease_memory(9000, budget).bytes, 9000U);
}

TEST(Pool, GivesUpWaitingWhenTheTimeEnds) {
    Pool pool(1, 100);
    const Limits limits{.time = Seconds(0.01)};
    Budget budget(limits);
    const Pool::Lease held = pool.lease_memory(60, budget);
    EXPECT_EQ(pool.lease_memory(60, budget).bytes, 0U);
}

TEST(Pool, ThreadsNeverHoldMoreThanTheCap) {
    Pool pool(4, 100);
    std::atomic<std::uint64_t> in_use = 0;
    run_on_threads(4, [&](int thread) {
        Budget budget;
        for (int round = 0; round < 200; ++round) {
            const Pool::Lease lease = pool.lease_memory(30 + 20 * thread, budget);
            EXPECT_EQ(lease.bytes, 30U + 20U * thread);
            EXPECT_LE(in_use += lease.bytes, 100U);
            std::this_thread::yield();
            in_use -= lease.bytes;
        }
    });
}

}  // namespace
}  // namespace taquin
