// Whatever happens to the cache or to a checkpoint, the answers stay right and no litter stays for good.

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <functional>

#include "cache/table_store.hpp"
#include "solver/puzzles.hpp"
#include "support/refusal.hpp"
#include "support/scratch.hpp"
#include "taquin/enumerate.hpp"

namespace taquin::testing {
namespace {

namespace fs = std::filesystem;

/// While it lives, a write past `bytes` fails as on a full disk, after a call of `on_write`.
class DiskLimit {
public:
    explicit DiskLimit(rlim_t bytes, void (*on_write)(int) = SIG_IGN) : handler_(std::signal(SIGXFSZ, on_write)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~DiskLimit() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

/// Runs `work` in a process that gets SIGKILL in the middle of its first file of over 100 bytes.
void kill_while_writing(const std::function<void()>& work) {
    const auto doomed = [&] {
        const DiskLimit limit(100, [](int) { std::raise(SIGKILL); });
        work();
    };
    EXPECT_EXIT(doomed(), ::testing::KilledBySignal(SIGKILL), "");
}

/// While it lives, file modes bind the process even if it is root's.
class Unprivileged {
public:
    Unprivileged() : dropped_(geteuid() == 0 && seteuid(65534) == 0) {}
    ~Unprivileged() { EXPECT_TRUE(!dropped_ || seteuid(0) == 0); }

private:
    bool dropped_;
};

class Faults : public ::testing::Test {
protected:
    Solver solver() const { return Solver({.threads = 2, .memory = 8 << 20, .cache = cache}); }
    std::vector<TableInfo> build() const { return solver().build_tables(puzzles[0].goal()); }

    /// `meanwhile` is called once, when the tables are in use.
    void expect_right_answers(const std::function<void()>& meanwhile = [] {}) const {
        solver().solve_batch(puzzles, [&](std::size_t index, const Solution& solution) {
            EXPECT_TRUE(solution.optimal() && solution.length == truth[index]) << index;
            if (index != puzzles.size() / 2) return;
            EXPECT_EQ(solution.method, "pattern-tables");
            meanwhile();
        });
    }

    std::size_t damaged_tables() const {
        return std::ranges::count_if(solver().verify_tables(), [](const auto& table) { return !table.damage.empty(); });
    }

    std::size_t drafts() const {
        return std::ranges::count_if(fs::recursive_directory_iterator(folder.path()), [](const fs::path& path) {
            return path.filename().string().find("draft") != std::string::npos;
        });
    }

    ScratchFolder folder;
    fs::path cache = folder.path() / "cache";
    fs::path checkpoint = folder.path() / "progress";
    Random random{1};
    std::vector<Puzzle> puzzles = uniform_puzzles({3, 4}, 11, 60, random);
    std::vector<int> truth = [&] {
        Solver without = cacheless_solver();
        return proven_lengths(without, puzzles);
    }();
};

/// A file ends in its version, size and checksum, of eight bytes each.
const std::array<void (*)(std::string&), 6> damages{
    [](std::string& bytes) { bytes.clear(); },
    [](std::string& bytes) { bytes.resize(bytes.size() / 2); },
    [](std::string& bytes) { bytes.assign(bytes.size(), '\0'); },
    [](std::string& bytes) { std::fill(bytes.begin(), bytes.end() - 32, '\0'); },
    [](std::string& bytes) { bytes[bytes.size() / 3] ^= 1; },
    [](std::string& bytes) { ++bytes[bytes.size() - 24]; },
};

void spoil(const fs::path& path, void (*damage)(std::string&)) {
    std::string bytes = read_file(path);
    damage(bytes);
    write_file(path, bytes);
}

TEST_F(Faults, DamagedTablesAreReportedAndBuiltAgain) {
    const std::vector<TableInfo> tables = build();
    for (const auto damage : damages) {
        for (const TableInfo& table : tables) spoil(table.path, damage);
        EXPECT_EQ(damaged_tables(), tables.size());
        expect_right_answers();
        EXPECT_LT(damaged_tables(), tables.size());
        build();
        EXPECT_EQ(damaged_tables(), 0U);
    }
}

TEST_F(Faults, OnlyADeepCheckFindsAWrongTableWithARightChecksum) {
    build();
    solver().build_tables(goal_board({2, 4}));
    solver().build_tables(goal_board({3, 4}), Metric::multi);
    const TableStore store(cache);
    Budget unlimited;
    for (const auto& [key, info, is_own] : store.list()) {
        Pages table = store.load(key, info.bytes, 1, unlimited).value();
        for (std::uint8_t& byte : table.as<std::uint8_t>()) byte ^= 0x55;
        store.save(key, table, unlimited);
    }
    EXPECT_EQ(damaged_tables(), 0U);
    for (const TableInfo& table : solver().verify_tables({}, true)) EXPECT_NE(table.damage, "") << table.path;
}

TEST_F(Faults, TablesChangeWhileInUse) {
    std::vector<TableInfo> tables = build();
    expect_right_answers([&] {
        for (const TableInfo& table : tables) spoil(table.path, damages[3]);
    });
    tables = build();
    expect_right_answers([&] {
        for (std::size_t index = 1; index < tables.size(); ++index)
            fs::rename(tables[index].path, tables[index - 1].path);
    });
    expect_right_answers();
    build();
    expect_right_answers([&] { fs::remove_all(cache); });
}

TEST_F(Faults, AReadOnlyCacheOfDamagedTables) {
    const std::vector<TableInfo> tables = build();
    for (const TableInfo& table : tables) spoil(table.path, damages[4]);
    fs::permissions(folder.path(), fs::perms::others_read | fs::perms::others_exec, fs::perm_options::add);
    fs::permissions(cache, static_cast<fs::perms>(0555));
    std::error_code out_of_reach;
    if (const Unprivileged scope; geteuid() != 0 && fs::exists(cache, out_of_reach)) {
        expect_right_answers();
        EXPECT_EQ(damaged_tables(), tables.size());
        EXPECT_NE(refusal([&] { build(); }, Error::Kind::system).find("cannot write"), std::string::npos);
        EXPECT_NE(refusal([&] { solver().remove_tables(); }, Error::Kind::system), "");
    }
    fs::permissions(cache, fs::perms::owner_all);
}

TEST_F(Faults, ACacheThatCannotBeMade) {
    write_file(cache, "a file");
    cache /= "inside";
    expect_right_answers();
    EXPECT_TRUE(solver().list_tables().empty());
    EXPECT_NE(refusal([&] { build(); }, Error::Kind::system).find("cannot write"), std::string::npos);
}

TEST_F(Faults, AKilledBuildLeavesNothingForGood) {
    const std::array<std::function<void()>, 3> next_uses{[&] { expect_right_answers(); }, [&] { build(); },
                                                         [&] { solver().remove_tables(); }};
    for (const auto& use : next_uses) {
        const fs::path elsewhere = folder.path() / "aside";
        const fs::path table = build().back().path;
        fs::rename(table, elsewhere);
        kill_while_writing([&] { build(); });
        EXPECT_EQ(drafts(), 1U);
        EXPECT_EQ(damaged_tables(), 0U);
        // As if another process had finished the table, so that none is left to write.
        fs::rename(elsewhere, table);
        use();
        EXPECT_EQ(drafts(), 0U);
    }
}

TEST_F(Faults, AProofKilledWhileSavingGoesOn) {
    const auto solve = [&](const Limits& limits) {
        return cacheless_solver().solve(puzzles[0], limits, {.checkpoint = checkpoint});
    };
    const int bound = solve({.nodes = 1000}).lower_bound;
    kill_while_writing([&] { solve({}); });
    EXPECT_EQ(drafts(), 1U);
    EXPECT_EQ(solve({.nodes = 0}).lower_bound, bound);
    EXPECT_EQ(drafts(), 0U);
    EXPECT_EQ(solve({}).length, truth[0]);
}

TEST_F(Faults, AnEnumerationKilledWhileSavingGoesOn) {
    const auto count = [&](std::optional<int> distance, const fs::path& file) {
        return enumerate(goal_board({2, 4}), {.max_distance = distance, .checkpoint = file}, {.threads = 1}).counts;
    };
    count(10, checkpoint);
    const std::string before = read_file(checkpoint);
    kill_while_writing([&] { count(20, checkpoint); });
    EXPECT_EQ(drafts(), 1U);
    EXPECT_EQ(read_file(checkpoint), before);
    EXPECT_EQ(count({}, checkpoint), count({}, {}));
    EXPECT_EQ(drafts(), 0U);

    // A finished count writes nothing more.
    write_file(checkpoint.string() + ".taquin-draft-1", "left by a second process");
    count({}, checkpoint);
    EXPECT_EQ(drafts(), 0U);
}

TEST_F(Faults, TablesOfOtherReleasesAreLeftAloneUntilAllAreRemoved) {
    const std::vector<TableInfo> tables = build();
    const std::string stem = tables[0].path.stem().stem();
    const std::array others{cache / (stem + ".taquin-table"), cache / (stem + ".v99.taquin-table")};
    for (const fs::path& path : others) write_file(path, "in another format");

    expect_right_answers();
    EXPECT_EQ(build().size(), tables.size());
    EXPECT_EQ(damaged_tables(), 0U);
    for (const fs::path& path : others) EXPECT_EQ(read_file(path), "in another format");
    EXPECT_EQ(solver().remove_tables().size(), tables.size() + others.size());
    EXPECT_TRUE(fs::is_empty(cache));
}

TEST_F(Faults, RemovingTablesTouchesNothingElse) {
    const std::vector<TableInfo> tables = build();
    const std::string name = tables[0].path.filename();
    const std::vector<fs::path> others{cache / "notes.txt",
                                       cache / "mine.taquin-table",
                                       cache / (name + ".bak"),
                                       cache / ("old-" + name),
                                       cache / (name + ".taquin-draft-notes"),
                                       cache / (name + ".taquin-draft-1.bak"),
                                       cache / "folder" / name,
                                       cache / "4x3-0-single-folder.taquin-table" / "inside",
                                       folder.path() / "target"};
    for (const fs::path& path : others) write_file(path, "keep");
    fs::create_symlink(others.back(), cache / "4x3-0-single-link.taquin-table");

    EXPECT_EQ(solver().remove_tables().size(), tables.size() + 1);
    for (const fs::path& path : others) EXPECT_EQ(read_file(path), "keep") << path;
}

}  // namespace
}  // namespace taquin::testing
