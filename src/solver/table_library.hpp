#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <tuple>

#include "platform/pool.hpp"
#include "solver/policy.hpp"
#include "solver/table_sets.hpp"

namespace taquin {

/// Keeps each family's tables in memory, within a cap, and knows what better ones would cost.
class TableLibrary {
public:
    /// One family's place in the library. It starts with no tables, and lives as long as the library.
    class Entry;

    /// `memory` is the part of the pool's that tables may have. The cache and the pool must outlive it.
    TableLibrary(const TableCache& store, Pool& pool, std::uint64_t memory);
    ~TableLibrary();

    /// For a position in normal form. Each pattern has an entry of its own.
    Entry& entry(const Position& position, Metric metric);
    /// The strongest that the family has now.
    std::shared_ptr<LoadedEngine> engine(Entry& entry);
    /// Whatever time it costs. Null if there is no such engine, or no room for it, or the budget ends first.
    std::shared_ptr<LoadedEngine> engine(Entry& entry, EngineId id, Budget& budget);

    /// In seconds of one core.
    static void record_work(Entry& entry, double seconds, bool board_done);
    /// What has been recorded since the tables last changed.
    static Workload workload(const Entry& entry, std::size_t later_boards, double next_iteration = 0);
    /// No better tables pay with less at stake, in seconds of one core. Infinite if there are none.
    static double least_upgrade(const Entry& entry);

    /// Gets the strongest tables that cost at most `allowance`, and no more than they save of what is at stake.
    /// Returns whether there were any. With `ignore_cache` it reckons as if the cache were empty, so that the same
    /// request always takes the same course.
    bool upgrade(Entry& entry, double at_stake, double allowance, bool ignore_cache, Budget& budget);

    /// The sets whose tables can be built and held within the cap.
    std::vector<TableSet> affordable_sets(Family family) const;
    /// Frees the tables of other families until `bytes` of the cap are unused.
    void make_room(std::uint64_t bytes, const Entry& spared);
    /// The tables that must stay in the cache: those in memory, and those of the `wanted` sets.
    std::vector<TableKey> keys_in_use(std::span<const TableSet> wanted) const;

private:
    enum class Loading { done, damaged, no_room, postponed };

    /// Clears the cache of litter on the way.
    std::vector<TableSet> list_sets(const Entry& entry) const;
    double cost_seconds(const Entry& entry, const TableSet& set, bool ignore_cache) const;
    void free_others(std::uint64_t bytes, const Entry& spared);
    bool is_cached(const TableKey& key) const;
    Loading load(Entry& entry, std::size_t number, Budget& budget);
    Loading obtain(const TableSet& set, const TableRecipe& recipe, std::uint64_t room, Budget& budget,
                   std::shared_ptr<const Pages>& table);

    const TableCache& store_;
    Pool& pool_;
    std::uint64_t memory_;
    /// Guards the list and each entry's engines, briefly.
    mutable std::mutex mutex_;
    /// Held while sets are weighed, loaded or built.
    std::mutex loading_;
    /// By family and pattern.
    std::map<std::tuple<Metric, int, int, int, std::vector<int>, std::vector<int>>, std::unique_ptr<Entry>> entries_;
    /// Those that hold tables.
    std::set<Entry*> holding_;
    /// Files that failed to load: they cost a build, not a load.
    std::vector<TableKey> damaged_;
};

}  // namespace taquin
