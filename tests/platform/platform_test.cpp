#include <gtest/gtest.h>

#include "platform/budget.hpp"
#include "platform/file.hpp"
#include "platform/machine.hpp"
#include "platform/threads.hpp"
#include "support/refusal.hpp"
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

TEST(Container, ReadsNestedGroupsOfVersionOneUnderAnyOrderOfControllers) {
    const ScratchFolder root;
    write_file(root.path() / "proc/self/cgroup", "9:name=systemd:/\n5:memory:/pod/job\n4:cpuacct,cpu:/pod/job\n0::/\n");
    write_file(root.path() / "sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
    write_file(root.path() / "sys/fs/cgroup/memory/pod/memory.limit_in_bytes", "8192\n");
    write_file(root.path() / "sys/fs/cgroup/memory/pod/job/memory.limit_in_bytes", "16384\n");
    write_file(root.path() / "sys/fs/cgroup/cpu/pod/cpu.cfs_quota_us", "50000\n");
    write_file(root.path() / "sys/fs/cgroup/cpu/pod/cpu.cfs_period_us", "100000\n");
    EXPECT_EQ(container_limits(root.path()).memory, 8192U);
    EXPECT_EQ(usable_cores(root.path().c_str()), 1);
}

TEST(Container, CapsTheMemoryAskedForAndTheDefault) {
    const ScratchFolder root;
    const auto usable = [&](std::uint64_t asked) { return usable_memory(asked, root.path().c_str()); };
    EXPECT_EQ(usable(1'000'000'000'000), 1'000'000'000'000U);
    write_file(root.path() / "proc/self/cgroup", "0::/\n");
    write_file(root.path() / "sys/fs/cgroup/memory.max", "16000\n");
    write_file(root.path() / "sys/fs/cgroup/memory.high", "8000\n");
    EXPECT_EQ(usable(0), 2000U);
    EXPECT_EQ(usable(9000), 9000U);
    EXPECT_EQ(usable(1'000'000), 14000U);
    write_file(root.path() / "sys/fs/cgroup/memory.max", std::to_string(std::uint64_t{6} << 30));
    EXPECT_EQ(usable(std::uint64_t{5800} << 20), std::uint64_t{5800} << 20);
    EXPECT_EQ(usable(std::uint64_t{8} << 30), std::uint64_t{6112} << 20);
}

TEST(Container, IgnoresWhatIsNoLimit) {
    const ScratchFolder root;
    write_file(root.path() / "proc/self/cgroup", "0::/gone/a:b\nrubbish");
    write_file(root.path() / "sys/fs/cgroup/memory.max", "");
    write_file(root.path() / "sys/fs/cgroup/cpu.max", "100000 0\n");
    EXPECT_FALSE(container_limits(root.path()).memory || container_limits(root.path()).cores);
    write_file(root.path() / "sys/fs/cgroup/cpu.max", "4294967297000 1000\n");
    EXPECT_GT(container_limits(root.path()).cores, 4096);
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
    write_file(folder.path() / "b.data.taquin-draft-1", "dead");
    write_file(folder.path() / "b.data.taquin-draft-2", "");
    write_file(folder.path() / "notes.txt", "keep");
    AtomicFile::sweep(folder.path(), ".data");
    live.write(0, std::as_bytes(std::span(text)));
    live.commit(false);
    EXPECT_EQ(folder.entries(), 2);
    EXPECT_EQ(read_file(folder.path() / "a.data"), "live");
}

TEST(FileLease, HasOneHolderUnderEveryNameAndLeavesNothing) {
    const ScratchFolder folder;
    std::filesystem::create_symlink("file", folder.path() / "link");
    {
        const FileLease lease(folder.path() / "link");
        EXPECT_EQ(lease.path().filename(), "file");
        EXPECT_NE(refusal([&] { FileLease(folder.path() / "." / "file"); }).find("another run"), std::string::npos);
    }
    EXPECT_EQ(refusal([&] { FileLease(folder.path() / "file"); }), "");
    EXPECT_EQ(folder.entries(), 1);
    std::filesystem::create_symlink("link", folder.path() / "file");
    EXPECT_NE(refusal([&] { FileLease(folder.path() / "file"); }, Error::Kind::system), "");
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
