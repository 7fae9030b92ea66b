#include "solver/ladder.hpp"

#include <algorithm>

#include "optimal/conflict_prover.hpp"
#include "optimal/distance_prover.hpp"
#include "optimal/multi/multi_prover.hpp"
#include "puzzle/parity.hpp"
#include "solver/pattern_rungs.hpp"
#include "tables/group_index.hpp"

namespace taquin {

namespace {

constexpr int max_multi_table_cells = 16;

Rung distance_rung(Family family) {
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
    return {.method = "distance-table", .tables = {recipe}, .make_prover = [family](const LoadedTables& tables) {
                return std::make_shared<DistanceProver>(DistanceTable(family.shape, family.metric, tables[0]));
            }};
}

Rung multi_rung(Family family, const std::vector<MultiTableSpec>& specs) {
    Rung rung{.method = "multi-tables", .make_prover = [family, specs](const LoadedTables& tables) {
                  return make_multi_prover(family.shape, family.home, specs, tables);
              }};
    for (const MultiTableSpec& spec : specs) {
        rung.tables.push_back({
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
    return rung;
}

}  // namespace

TableRecipe::Flaw differs_from_rebuilt(const TableRecipe::Build& build) {
    return [build](const std::shared_ptr<const Pages>& table, int threads) {
        Budget unlimited;
        const Pages rebuilt = *build(threads, unlimited);
        return std::ranges::equal(table->as<char>(), rebuilt.as<char>()) ? "" : "it differs from one built anew";
    };
}

Rung ground_rung(Family family) {
    if (family.metric == Metric::multi) {
        return {.method = "multi-plain", .make_prover = [family](const LoadedTables&) {
                    return make_plain_multi_prover(family.shape, family.home);
                }};
    }
    return {.method = "conflicts", .make_prover = [family](const LoadedTables&) {
                return std::make_shared<ConflictProver>(family.shape, family.home);
            }};
}

std::vector<Rung> table_rungs(Family family) {
    const int cells = family.shape.cells();
    if (is_line(family.shape) || cells > max_table_cells) return {};
    if (cells <= max_distance_table_cells) return {distance_rung(family)};
    if (family.metric == Metric::single) return pattern_rungs(family);
    std::vector<Rung> rungs;
    if (cells <= max_multi_table_cells) {
        for (const auto& specs : multi_table_levels(family.shape, family.home))
            rungs.push_back(multi_rung(family, specs));
    }
    return rungs;
}

}  // namespace taquin
