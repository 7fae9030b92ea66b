#include <gtest/gtest.h>

#include "platform/budget.hpp"
#include "platform/file.hpp"
#include "platform/machine.hpp"
#include "platform/threads.hpp"
#include "support/scratch.hpp"

namespace taquin::testing {
namespace {

TEST(Container, TakesTheTightestOfNestedGroups) {
    const ScratchFolder root;
    write_file(root.path() / "proc/self/cgroup", "0::/outer/inner\n");
    write_file(root.path() / "sys/fs/cgroup/outer/memory.max", "1000000\n");
    write_file(root.path() / "sys/fs/cgroup/outer/cpu.max", "max 100000\n");
    write_file(root.path() / "sys/fs/cgroup/outer/inner/memory.max", "max\n");
    write_file(root.path() / "sys/fs/cgroup/outer/inner/cpu.max", "250000 100000\n");
    EXPECT_EQ(container_limits(root.path()).memory, 1000000U);
    EXPECT_EQ(container_limits(root.path()).cores, 3);
}

TEST(Container, ReadsVersionOne) {
    const ScratchFolder root;
    write_file(root.path() / "proc/self/cgroup", "5:memory:/job\n4:cpu,cpuacct:/job\n");
    write_file(root.path() / "sys/fs/cgroup/memory/memory.limit_in_bytes", "4096\n");
    write_file(root.path() / "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "-1\n");
    write_file(root.path() / "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    EXPECT_EQ(container_limits(root.path()).memory, 4096U);
    EXPECT_FALSE(container_limits(root.path()).cores);
}

TEST(AtomicFile, AppearsOnlyWhenCommitted) {
    const ScratchFolder folder;
    const std::string text = "new";
    write_file(folder.path() / "file", "old");
    AtomicFile(folder.path() / "file").write(0, std::as_bytes(std::span(text)));
    EXPECT_EQ(read_file(folder.path() / "file"), "old");
    AtomicFile file(folder.path() / "file");
    file.write(0, std::as_bytes(std::span(text)));
    file.commit(true);
    EXPECT_EQ(read_file(folder.path() / "file"), "new");
    EXPECT_EQ(folder.entries(), 1);
}

TEST(AtomicFile, SweepsOnlyAbandonedDrafts) {
    const ScratchFolder folder;
    const std::string text = "live";
    AtomicFile live(folder.path() / "a.data");
    live.write(0, std::as_bytes(std::span(text)));
    write_file(folder.path() / "b.data.taquin-draft-1", "dead");
    write_file(folder.path() / "notes.txt", "keep");
    AtomicFile::sweep(folder.path(), ".data");
    live.commit(false);
    EXPECT_EQ(folder.entries(), 2);
    EXPECT_EQ(read_file(folder.path() / "a.data"), "live");
}

TEST(Budget, AShareEndsWithItsNodesOrWithTheWhole) {
    const Limits limits{.nodes = 100};
    Budget whole(limits);
    Budget first(whole, 60);
    EXPECT_TRUE(first.spend(59));
    EXPECT_FALSE(first.spend(1));
    EXPECT_FALSE(whole.exhausted());
    Budget second(whole, 60);
    EXPECT_EQ(second.nodes_left(), 40U);
    EXPECT_FALSE(second.spend(40));
}

TEST(Threads, PassOnAnException) {
    const auto fail_on_one = [](int thread) {
        if (thread == 1) throw std::length_error("one");
    };
    EXPECT_THROW(run_on_threads(3, fail_on_one), std::length_error);
}

}  // namespace
}  // namespace taquin::testing
