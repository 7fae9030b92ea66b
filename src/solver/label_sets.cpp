#include <algorithm>

#include "engines/label_engine.hpp"
#include "platform/checksum.hpp"
#include "puzzle/parity.hpp"
#include "solver/table_sets.hpp"

namespace taquin {

namespace {

using labels::Abstraction;

TableRecipe label_recipe(const Position& pattern, Metric metric, const Abstraction& abstraction) {
    const auto bytes = static_cast<std::uint64_t>(abstraction.bytes(pattern));
    const std::string content = abstraction.describe(pattern);
    const auto build = [=](int /*threads*/, Budget& budget) { return abstraction.build(pattern, budget); };
    return {
        // Patterns with different homes may share a table, so the key names none.
        .key = {{metric, pattern.shape, 0}, "labels" + std::to_string(checksum(std::as_bytes(std::span(content))))},
        .bytes = bytes,
        // A byte for each row of the table, and at most one set of cells.
        .build_bytes = bytes + 9 * bytes / pattern.shape.cells(),
        .build_seconds = 2e-8 * static_cast<double>(bytes),
        .build = build,
        .is_well_formed = [bytes](const Pages& table) { return table.size() == bytes; },
        .flaw = differs_from_rebuilt(build),
    };
}

}  // namespace

std::vector<TableSet> label_sets(const Position& pattern, Metric metric) {
    std::vector<TableSet> sets;
    if (is_line(pattern.shape) || pattern.shape.cells() > labels::max_table_cells) return sets;
    std::vector<Abstraction> weaker;
    for (const int bits : {13, 16, 19, 22, 24, 26, 28}) {
        const std::vector<Abstraction> abstractions = labels::choose_abstractions(pattern, metric, 1 << bits);
        if (abstractions == std::exchange(weaker, abstractions)) continue;
        TableSet& set = sets.emplace_back();
        for (const Abstraction& abstraction : abstractions)
            set.tables.push_back(label_recipe(pattern, metric, abstraction));
        set.make_engine = [=](const LoadedTables& tables) {
            return LoadedEngine{make_label_engine(pattern, metric, abstractions, tables)};
        };
    }
    return sets;
}

}  // namespace taquin
