#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "platform/budget.hpp"
#include "platform/machine.hpp"
#include "platform/pages.hpp"
#include "taquin/moves.hpp"
#include "taquin/solver.hpp"

namespace taquin {

/// The puzzles that share tables. `shape` and `home` are in normal form.
struct Family {
    Metric metric = Metric::single;
    Shape shape;
    int home = 0;

    friend bool operator==(const Family&, const Family&) = default;
};

struct TableKey {
    Family family;
    /// What the table holds, in letters and digits: another content or layout needs another pattern.
    std::string pattern;

    friend bool operator==(const TableKey&, const TableKey&) = default;
};

struct StoredTable {
    TableKey key;
    TableInfo info;
    /// Else it is in another release's format, and is never read.
    bool is_own = true;
};

/// Where tables last beyond their solver. This one holds nothing; `TableStore` says what each function does.
class TableCache {
public:
    virtual ~TableCache() = default;

    virtual bool has(const TableKey&) const { return false; }
    virtual std::optional<Pages> load(const TableKey&, std::uint64_t, int, Budget&) const { return {}; }
    virtual void save(const TableKey&, const Pages&, Budget&, std::span<const TableKey>) const {}
    virtual void remove(const TableKey&) const {}
    virtual void sweep() const {}
};

/// The cache folder. A file carries its version, key and checksum, and appears by atomic rename.
/// Its time is that of its last use, and at the limit the oldest make room.
///
/// Tables are read into memory and not mapped, so nothing that later happens to a file can reach a search.
class TableStore final : public TableCache {
public:
    /// An empty path makes a store that holds nothing.
    explicit TableStore(std::filesystem::path folder, CacheLimit limit = {})
        : folder_(std::move(folder)), limit_(limit) {}

    std::filesystem::path path(const TableKey& key) const;
    /// Only `load` finds out if the file is sound.
    bool has(const TableKey& key) const override;
    /// Nothing if the table is missing, damaged or larger than `max_bytes`, or the budget ends first.
    std::optional<Pages> load(const TableKey& key, std::uint64_t max_bytes, int threads, Budget& budget) const override;
    /// Throws Error if it cannot be written, or does not fit the limit beside those `in_use`. Writes nothing if the
    /// budget ends first.
    void save(const TableKey& key, const Pages& table, Budget& budget,
              std::span<const TableKey> in_use = {}) const override;
    /// Notes a use of the table. `load` does so too.
    void touch(const TableKey& key) const;

    std::vector<StoredTable> list() const;
    /// What is wrong with the file; empty if nothing is.
    std::string damage(const TableKey& key, int threads) const;
    void remove(const TableKey& key) const override;
    static void remove(const std::filesystem::path& file);
    /// Removes the unfinished files of writers that died.
    void sweep() const override;

private:
    void make_room(const TableKey& key, std::uint64_t bytes, std::span<const TableKey> in_use) const;

    std::filesystem::path folder_;
    CacheLimit limit_;
};

}  // namespace taquin
