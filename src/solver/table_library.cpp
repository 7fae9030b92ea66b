#include "solver/table_library.hpp"

#include <algorithm>
#include <atomic>
#include <limits>

#include "engines/label_engine.hpp"
#include "puzzle/pattern.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace {

/// A disk, or a virtual machine's fresh memory. A file that the system has cached may load ten times faster, but a wait
/// for gigabytes is the worse mistake.
constexpr double load_seconds_per_byte = 2.5e-9;
/// No table is ready sooner.
constexpr double least_cost_seconds = 5e-4;
constexpr double never = std::numeric_limits<double>::infinity();

/// The memory that it takes to load or build a set's tables one after another.
template <class NeedsBuilding>
std::uint64_t peak_bytes(const TableSet& set, NeedsBuilding needs_building) {
    std::uint64_t held = set.other_bytes;
    std::uint64_t peak = held;
    for (const TableRecipe& table : set.tables) {
        peak = std::max(peak, held + (needs_building(table) ? table.build_bytes : table.bytes));
        held += table.bytes;
    }
    return peak;
}

/// A cache that cannot be written only costs the next run some time.
template <class Change>
void if_the_cache_allows(Change change) {
    try {
        change();
    } catch (const Error&) {
        return;
    }
}

}  // namespace

class TableLibrary::Entry {
public:
    using Held = std::pair<TableKey, std::shared_ptr<const Pages>>;

    Entry(Family of, Position sorted) : family(of), pattern(std::move(sorted)) { drop_tables(); }

    LoadedEngine without_tables(EngineId id) const {
        return pattern.is_pattern() ? LoadedEngine{make_label_engine(pattern, family.metric)}
                                    : plain_engine(family, id);
    }
    void drop_tables() { hold(0, without_tables(0), {}); }

    void hold(std::size_t new_level, LoadedEngine new_engine, std::vector<Held> new_tables) {
        level = new_level;
        engine = std::make_shared<LoadedEngine>(std::move(new_engine));
        tables = std::move(new_tables);
        nanoseconds = boards = 0;
        least_upgrade = sets && level == sets->size() ? never : least_cost_seconds;
    }

    std::shared_ptr<const Pages> held(const TableKey& key) const {
        const auto found = std::ranges::find(tables, key, &Held::first);
        return found == tables.end() ? nullptr : found->second;
    }

    /// Of the time of a search, by a later set than the one held.
    double share_saved(const TableSet& set) const {
        constexpr double least_share = 0.01;
        const std::optional<double> now = level > 0 ? (*sets)[level - 1].relative_time : std::nullopt;
        return now && set.relative_time ? std::max(1 - *set.relative_time / *now, least_share) : 1;
    }

    const Family family;
    const Position pattern;
    std::optional<std::vector<TableSet>> sets;
    /// How many of the sets are no stronger than the one held.
    std::size_t level = 0;
    std::shared_ptr<LoadedEngine> engine;
    std::vector<Held> tables;
    /// Those that were asked for by their heuristic.
    std::map<EngineId, std::shared_ptr<LoadedEngine>> plain_engines;
    std::atomic<std::uint64_t> nanoseconds;
    std::atomic<std::uint64_t> boards;
    std::atomic<double> least_upgrade;
};

TableLibrary::TableLibrary(const TableCache& store, Pool& pool, std::uint64_t memory)
    : store_(store), pool_(pool), memory_(memory) {}
TableLibrary::~TableLibrary() = default;

TableLibrary::Entry& TableLibrary::entry(const Position& position, Metric metric) {
    const Family family{metric, position.shape, position.home()};
    Position pattern = position.is_pattern() ? sorted_pattern(position) : Position{};
    const std::lock_guard lock(mutex_);
    std::unique_ptr<Entry>& entry =
        entries_[{metric, family.shape.rows, family.shape.cols, family.home, pattern.wanted, pattern.tiles}];
    if (!entry) entry = std::make_unique<Entry>(family, std::move(pattern));
    return *entry;
}

std::shared_ptr<LoadedEngine> TableLibrary::engine(Entry& entry) {
    const std::lock_guard lock(mutex_);
    return entry.engine;
}

std::shared_ptr<LoadedEngine> TableLibrary::engine(Entry& entry, EngineId id, Budget& budget) {
    if (id < first_table_set_id) {
        const std::lock_guard lock(mutex_);
        std::shared_ptr<LoadedEngine>& plain = entry.plain_engines[id];
        if (!plain) plain = std::make_shared<LoadedEngine>(entry.without_tables(id));
        return plain;
    }
    const std::lock_guard loading(loading_);
    if (entry.engine->id == id) return entry.engine;
    if (!entry.sets) entry.sets = list_sets(entry);
    const auto set = std::ranges::find(*entry.sets, id, &TableSet::id);
    Loading result = Loading::damaged;
    while (result == Loading::damaged && set != entry.sets->end() && cost_seconds(entry, *set, false) != never)
        result = load(entry, set - entry.sets->begin(), budget);
    return result == Loading::done ? entry.engine : nullptr;
}

void TableLibrary::record_work(Entry& entry, double seconds, bool board_done) {
    // Nothing more is decided for small boards on their best tables, and their threads need not meet here.
    if (entry.least_upgrade == never && entry.family.shape.cells() <= max_exact_cells) return;
    entry.nanoseconds += static_cast<std::uint64_t>(seconds * 1e9);
    entry.boards += board_done ? 1 : 0;
}

Workload TableLibrary::workload(const Entry& entry, std::size_t later_boards, double next_iteration) {
    return {static_cast<double>(entry.nanoseconds) / 1e9, entry.boards, later_boards, next_iteration};
}

double TableLibrary::least_upgrade(const Entry& entry) { return entry.least_upgrade; }

std::vector<TableSet> TableLibrary::list_sets(const Entry& entry) const {
    store_.sweep();
    return entry.pattern.is_pattern() ? label_sets(entry.pattern, entry.family.metric) : table_sets(entry.family);
}

std::vector<TableKey> TableLibrary::keys_in_use(std::span<const TableSet> wanted) const {
    std::vector<TableKey> keys;
    for (const TableSet& set : wanted) {
        for (const TableRecipe& table : set.tables) keys.push_back(table.key);
    }
    const std::lock_guard lock(mutex_);
    for (const Entry* entry : holding_) {
        for (const Entry::Held& table : entry->tables) keys.push_back(table.first);
    }
    return keys;
}

std::vector<TableSet> TableLibrary::affordable_sets(Family family) const {
    std::vector<TableSet> sets = list_sets(Entry(family, {}));
    std::erase_if(
        sets, [&](const TableSet& set) { return peak_bytes(set, [](const TableRecipe&) { return true; }) > memory_; });
    return sets;
}

bool TableLibrary::is_cached(const TableKey& key) const {
    return store_.has(key) && std::ranges::find(damaged_, key) == damaged_.end();
}

double TableLibrary::cost_seconds(const Entry& entry, const TableSet& set, bool ignore_cache) const {
    const auto needs_building = [&](const TableRecipe& table) {
        return !entry.held(table.key) && (ignore_cache || !is_cached(table.key));
    };
    if (peak_bytes(set, needs_building) > memory_) return never;
    double seconds = least_cost_seconds;
    for (const TableRecipe& table : set.tables) {
        if (entry.held(table.key)) continue;
        seconds +=
            needs_building(table) ? table.build_seconds : load_seconds_per_byte * static_cast<double>(table.bytes);
    }
    return seconds;
}

bool TableLibrary::upgrade(Entry& entry, double at_stake, double allowance, bool ignore_cache, Budget& budget) {
    if (at_stake < entry.least_upgrade) return false;
    // Waiting for another caller's tables could break this one's time limit.
    const std::unique_lock loading(loading_, std::try_to_lock);
    if (!loading) return false;
    if (!entry.sets) entry.sets = list_sets(entry);

    for (std::size_t number = entry.sets->size(); number-- > entry.level;) {
        const TableSet& set = (*entry.sets)[number];
        if (cost_seconds(entry, set, ignore_cache) > std::min(allowance, entry.share_saved(set) * at_stake)) continue;
        const Loading result = load(entry, number, budget);
        if (result == Loading::done) return true;
        if (result == Loading::postponed) break;
        if (result == Loading::no_room) entry.sets->resize(number);
        // Weigh it again, at its true cost.
        if (result == Loading::damaged) ++number;
    }
    double least = never;
    for (const TableSet& set : std::span(*entry.sets).subspan(entry.level))
        least = std::min(least, cost_seconds(entry, set, ignore_cache) / entry.share_saved(set));
    // If only this board's time was lacking, the batch should not ask again for every board.
    entry.least_upgrade = least <= at_stake ? 2 * at_stake : least;
    return false;
}

void TableLibrary::make_room(std::uint64_t bytes, const Entry& spared) {
    const std::unique_lock loading(loading_, std::try_to_lock);
    if (loading) free_others(bytes, spared);
}

void TableLibrary::free_others(std::uint64_t bytes, const Entry& spared) {
    const std::lock_guard lock(mutex_);
    for (const Entry* entry : holding_) bytes += entry->engine->bytes;
    std::erase_if(holding_, [&](Entry* entry) {
        if (bytes <= memory_ || entry == &spared) return false;
        bytes -= entry->engine->bytes;
        entry->drop_tables();
        return true;
    });
}

TableLibrary::Loading TableLibrary::load(Entry& entry, std::size_t number, Budget& budget) try {
    const TableSet& set = (*entry.sets)[number];
    LoadedTables tables;
    std::uint64_t bytes = 0;
    for (const TableRecipe& recipe : set.tables) {
        tables.push_back(entry.held(recipe.key));
        if (tables.back()) bytes += tables.back()->size();
    }
    const std::uint64_t more =
        peak_bytes(set, [&](const TableRecipe& table) { return !entry.held(table.key); }) - bytes;
    free_others(more, entry);
    if (entry.engine->bytes + more > memory_) {
        const std::lock_guard lock(mutex_);
        entry.drop_tables();
    }

    bool damaged = false;
    for (std::size_t place = 0; place < tables.size(); ++place) {
        const TableRecipe& recipe = set.tables[place];
        // Damage changes what the set costs. Find all of it, but build nothing until that has been weighed.
        if (tables[place] || (damaged && !is_cached(recipe.key))) continue;
        const Loading result =
            obtain(set, recipe, memory_ - std::min(set.other_bytes + bytes, memory_), budget, tables[place]);
        if (result == Loading::no_room || result == Loading::postponed) return result;
        damaged |= result == Loading::damaged;
        if (tables[place]) bytes += tables[place]->size();
    }
    if (damaged) return Loading::damaged;

    LoadedEngine engine = set.make_engine(tables);
    engine.id = set.id();
    engine.bytes = bytes;
    std::vector<Entry::Held> held;
    held.reserve(tables.size());
    for (const TableRecipe& recipe : set.tables) held.emplace_back(recipe.key, tables[held.size()]);
    const std::lock_guard lock(mutex_);
    holding_.insert(&entry);
    entry.hold(number + 1, std::move(engine), std::move(held));
    return Loading::done;
} catch (const std::bad_alloc&) {
    // The system has less memory than the cap allows.
    return Loading::no_room;
}

TableLibrary::Loading TableLibrary::obtain(const TableSet& set, const TableRecipe& recipe, std::uint64_t room,
                                           Budget& budget, std::shared_ptr<const Pages>& table) {
    budget.begin_stage(Progress::Stage::building_tables);
    const bool cached = is_cached(recipe.key);
    if (!cached && recipe.build_bytes > room) return Loading::no_room;
    // Other callers may still be searching with tables that the library has let go.
    const std::uint64_t bytes = cached ? recipe.bytes : recipe.build_bytes;
    const Pool::Lease memory = pool_.lease_memory(bytes, budget);
    if (memory.bytes < bytes) return Loading::postponed;

    const Pool::Lease cores = pool_.lease_threads();
    std::optional<Pages> pages =
        cached ? store_.load(recipe.key, 2 * recipe.bytes, cores.threads, budget) : recipe.build(cores.threads, budget);
    if (pages && (!cached || recipe.is_well_formed(*pages))) {
        if (!cached) if_the_cache_allows([&] { store_.save(recipe.key, *pages, budget, keys_in_use({&set, 1})); });
        table = pool_.keep(std::move(*pages));
        return Loading::done;
    }
    if (!cached || budget.exhausted()) return Loading::postponed;
    damaged_.push_back(recipe.key);
    if_the_cache_allows([&] { store_.remove(recipe.key); });
    return Loading::damaged;
}

}  // namespace taquin
