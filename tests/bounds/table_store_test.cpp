#include "cache/table_store.hpp"

#include <gtest/gtest.h>

#include "support/refusal.hpp"
#include "support/scratch.hpp"

namespace taquin::testing {
namespace {

/// Has room for three tables, and holds a, b and c, last used in that order.
class FullCache : public ::testing::Test {
protected:
    FullCache() {
        for (int days = 3; const char* name : {"a", "b", "c"}) {
            save(name);
            age(store.path(key(name)), days--);
        }
    }

    static TableKey key(const std::string& name) { return {{Metric::single, {4, 3}, 1}, name}; }
    static void age(const std::filesystem::path& path, int days) {
        std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now() - std::chrono::days(days));
    }

    void save(const std::string& name, const std::vector<TableKey>& in_use = {}, std::uint64_t bytes = 1000) {
        store.save(key(name), Pages(bytes), unlimited, in_use);
    }

    std::string names() const {
        std::string all;
        for (const StoredTable& table : store.list()) all += table.key.pattern;
        return all;
    }

    ScratchFolder folder;
    TableStore store{folder.path(), {3500}};
    Budget unlimited;
};

TEST_F(FullCache, DropsTheLeastRecentlyUsed) {
    ASSERT_TRUE(store.load(key("a"), 1000, 1, unlimited));
    save("d");
    EXPECT_EQ(names(), "acd");
}

TEST_F(FullCache, DropsNothingForATableThatItReplaces) {
    save("c");
    EXPECT_EQ(names(), "abc");
}

TEST_F(FullCache, KeepsThoseInUse) {
    save("d", {key("a")}, 2000);
    EXPECT_EQ(names(), "ad");
}

TEST_F(FullCache, DropsNothingForATableThatCannotFit) {
    const auto too_much = [&] { save("d", {key("a"), key("b")}, 2000); };
    EXPECT_NE(refusal(too_much, Error::Kind::system).find("TAQUIN_CACHE_LIMIT"), std::string::npos);
    EXPECT_EQ(names(), "abc");
    EXPECT_EQ(folder.entries(), 3);
}

TEST_F(FullCache, CountsTheTablesOfOtherReleasesAndNoOtherFile) {
    for (const char* name : {"4x3-1-single-z.taquin-table", "notes"}) {
        write_file(folder.path() / name, std::string(1000, ' '));
        age(folder.path() / name, 9);
    }
    save("d");
    EXPECT_EQ(names(), "bcd");
    EXPECT_EQ(folder.entries(), 4);
}

TEST_F(FullCache, LeavesItsShareOfTheDiskFree) {
    store = TableStore(folder.path(), {.disk_share = 1e-18});
    EXPECT_NE(refusal([&] { save("d"); }, Error::Kind::system), "");
}

}  // namespace
}  // namespace taquin::testing
