#include <algorithm>

#include "api/native_store.hpp"
#include "bounds/patterns/group_index.hpp"
#include "solver/context.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace {

Family family_of(const Board& goal, Metric metric) {
    if (!goal.is_numbered())
        throw Error(
            "the tables of look-alike tiles and free cells depend on the board too, so solving builds them; name them "
            "by their size");
    return taquin::family_of(goal.shape(), goal.blank_cell(), metric);
}

bool matches(const TableFilter& filter, Family family) {
    if (filter.metric && *filter.metric != family.metric) return false;
    if (filter.goal) return family == family_of(*filter.goal, family.metric);
    return !filter.shape || *filter.shape == family.shape ||
           *filter.shape == Shape{family.shape.cols, family.shape.rows};
}

std::vector<StoredTable> select(const TableStore& store, const TableFilter& filter) {
    std::vector<StoredTable> tables = store.list();
    std::erase_if(tables, [&](const StoredTable& table) { return !matches(filter, table.key.family); });
    return tables;
}

std::vector<TableInfo> infos(const std::vector<StoredTable>& tables) {
    std::vector<TableInfo> all(tables.size());
    std::ranges::transform(tables, all.begin(), &StoredTable::info);
    return all;
}

/// The key comes from a file's name, so it may be anything.
std::optional<TableRecipe> find_recipe(const TableKey& key) {
    const auto& [metric, shape, home] = key.family;
    const bool plausible = std::min(shape.rows, shape.cols) > 0 &&
                           std::max(shape.rows, shape.cols) <= max_table_cells && home >= 0 && home < shape.cells();
    if (!plausible || key.family != family_of(shape, home, metric)) return {};
    for (const TableSet& set : table_sets(key.family)) {
        const auto recipe = std::ranges::find(set.tables, key, &TableRecipe::key);
        if (recipe != set.tables.end()) return *recipe;
    }
    return {};
}

std::string deep_damage(const TableStore& store, const TableKey& key, int threads) {
    const std::optional<TableRecipe> recipe = find_recipe(key);
    // This version never reads a table that it has no recipe for.
    if (!recipe) return "";
    Budget unlimited;
    std::optional<Pages> table = store.load(key, 2 * recipe->bytes, threads, unlimited);
    if (!table || !recipe->is_well_formed(*table)) return "it does not have the form of its kind";
    return recipe->flaw(std::make_shared<const Pages>(std::move(*table)), threads);
}

}  // namespace

std::vector<TableInfo> Solver::build_tables(const Board& goal, Metric metric, const Limits& limits) {
    const TableLibrary& library = context_of(*this).library;
    const Pool::Lease cores = context_of(*this).pool.lease_threads();
    Budget budget(limits);
    const Family family = family_of(goal, metric);
    const TableStore store = store_of(context_of(*this).host.resources);
    // The weaker sets cost little beside the strongest, and let an easy board do without loading it.
    std::vector<TableKey> ready;
    const std::vector<TableSet> sets = library.affordable_sets(family);
    for (const TableSet& set : sets) {
        for (const TableRecipe& recipe : set.tables) {
            if (std::ranges::find(ready, recipe.key) != ready.end()) continue;
            if (!store.has(recipe.key) || !store.damage(recipe.key, cores.threads).empty()) {
                budget.begin_stage(Progress::Stage::building_tables);
                if (const std::optional<Pages> table = recipe.build(cores.threads, budget))
                    store.save(recipe.key, *table, budget, library.keys_in_use(sets));
            }
            if (budget.exhausted())
                throw Error("stopped before all tables were built; the finished ones are kept", Error::Kind::limit);
            store.touch(recipe.key);
            ready.push_back(recipe.key);
        }
    }
    std::vector<StoredTable> tables = store.list();
    std::erase_if(tables, [&](const StoredTable& table) {
        return !table.is_own || std::ranges::find(ready, table.key) == ready.end();
    });
    return infos(tables);
}

void Solver::load_tables(const Board& goal, Metric metric, const Limits& limits) {
    TableLibrary& library = context_of(*this).library;
    const Family family = family_of(goal, metric);
    const std::vector<TableSet> sets = library.affordable_sets(family);
    if (sets.empty()) return;
    Budget budget(limits);
    if (library.engine(library.entry(Position::goal(family.shape, family.home), metric), sets.back().id(), budget))
        return;
    if (budget.exhausted()) throw Error("stopped before all tables were loaded", Error::Kind::limit);
    throw Error("there is no memory left for the tables", Error::Kind::system);
}

std::vector<TableInfo> Solver::list_tables(const TableFilter& filter) const {
    return infos(select(store_of(context_of(*this).host.resources), filter));
}

std::vector<TableInfo> Solver::verify_tables(const TableFilter& filter, bool deep) const {
    const TableStore store = store_of(context_of(*this).host.resources);
    const Pool::Lease cores = context_of(*this).pool.lease_threads();
    std::vector<TableInfo> checked;
    for (auto& [key, info, is_own] : select(store, filter)) {
        if (!is_own) continue;
        // Another process may remove the table meanwhile, and a third put it back, so damage only counts if it stays.
        bool is_there = true;
        for (int tries = 0; tries < 2 && is_there; ++tries) {
            info.damage = store.damage(key, cores.threads);
            if (deep && info.damage.empty()) info.damage = deep_damage(store, key, cores.threads);
            if (info.damage.empty()) break;
            is_there = store.has(key);
        }
        if (is_there) checked.push_back(info);
    }
    return checked;
}

std::vector<TableInfo> Solver::remove_tables(const TableFilter& filter) {
    const TableStore store = store_of(context_of(*this).host.resources);
    const std::vector<StoredTable> tables = select(store, filter);
    for (const StoredTable& table : tables) TableStore::remove(table.info.path);
    store.sweep();
    return infos(tables);
}

}  // namespace taquin
