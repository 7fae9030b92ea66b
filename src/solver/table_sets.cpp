#include "solver/table_sets.hpp"

#include <algorithm>

#include "bounds/patterns/group_index.hpp"
#include "engines/distance_engine.hpp"
#include "engines/multi/multi_engine.hpp"
#include "engines/plain/plain_engines.hpp"
#include "platform/checksum.hpp"
#include "puzzle/parity.hpp"
#include "puzzle/symmetry.hpp"
#include "solver/pattern_sets.hpp"

namespace taquin {

namespace {

constexpr int max_multi_table_cells = 16;

TableSet distance_set(Family family) {
    const std::uint64_t bytes = DistanceTable::bytes(family.shape);
    const auto build = [family](int, Budget& budget) {
        return DistanceTable::build(family.shape, family.home, family.metric, budget);
    };
    const TableRecipe recipe{
        .key = {family, "distances"},
        .bytes = bytes,
        .build_bytes = 12 * bytes,
        .build_seconds = 6e-8 * static_cast<double>(bytes),
        .build = build,
        .is_well_formed = [bytes](const Pages& table) { return table.size() == bytes; },
        .flaw = differs_from_rebuilt(build),
    };
    return {.tables = {recipe}, .make_engine = [family](const LoadedTables& tables) {
                return LoadedEngine{std::make_shared<DistanceEngine>(
                    DistanceTable(family.shape, family.metric, tables[0]), family.metric)};
            }};
}

TableSet multi_set(Family family, const std::vector<MultiTableSpec>& specs) {
    TableSet set{.make_engine = [family, specs](const LoadedTables& tables) {
        return LoadedEngine{make_multi_engine(family.shape, family.home, specs, tables)};
    }};
    for (const MultiTableSpec& spec : specs) {
        set.tables.push_back({
            .key = {family, spec.pattern},
            .bytes = spec.bytes,
            .build_bytes = spec.build_bytes,
            .build_seconds = spec.build_seconds,
            .build =
                [=](int threads, Budget& budget) {
                    return build_multi_table(family.shape, family.home, spec, threads, budget);
                },
            .is_well_formed = [bytes = spec.bytes](const Pages& table) { return table.size() == bytes; },
            .flaw = [=](const auto& table,
                        int threads) { return multi_table_flaw(family.shape, family.home, spec, *table, threads); },
        });
    }
    return set;
}

}  // namespace

EngineId TableSet::id() const {
    std::string keys;
    for (const TableRecipe& table : tables) keys += table.key.pattern + ' ';
    // Few enough bits for any reader of JSON.
    return first_table_set_id + (checksum(std::as_bytes(std::span(keys))) >> 16);
}

LoadedEngine plain_engine(Family family, EngineId id) {
    if (family.metric == Metric::multi) return {.engine = make_run_engine(), .id = id};
    const Heuristic heuristic = id == 0 ? Heuristic::conflicts : static_cast<Heuristic>(id - 1);
    return {.engine = make_plain_engine(heuristic, family.shape, family.home), .id = id};
}

Family family_of(Shape shape, int home, Metric metric) {
    const Symmetry symmetry = normalising_symmetry(shape, home);
    return {metric, symmetry(shape), symmetry(shape, home)};
}

std::vector<TableSet> table_sets(Family family) {
    const int cells = family.shape.cells();
    if (is_line(family.shape) || cells > max_table_cells) return {};
    if (cells <= max_distance_table_cells) return {distance_set(family)};
    if (family.metric == Metric::single) return pattern_sets(family);
    std::vector<TableSet> sets;
    if (cells <= max_multi_table_cells) {
        for (const auto& specs : multi_table_levels(family.shape, family.home))
            sets.push_back(multi_set(family, specs));
    }
    return sets;
}

}  // namespace taquin
