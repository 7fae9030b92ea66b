#include "solver/pattern_sets.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "engines/patterns/pattern_engine.hpp"
#include "puzzle/compact_sort.hpp"
#include "solver/policy.hpp"

namespace taquin {

namespace {

constexpr int smallest_largest_group = 4;
/// On 25 cells, two more moves would need more states than an `Edge` can name.
constexpr int deepest_automaton = 16;

/// The indexes of one shape, each made when first needed.
class Indexes {
public:
    explicit Indexes(Shape shape) : shape_(shape) {}

    std::shared_ptr<const GroupIndex> of(CellMask group) {
        const std::lock_guard lock(mutex_);
        std::shared_ptr<const GroupIndex>& index = indexes_[std::popcount(group)];
        if (!index) index = std::make_shared<GroupIndex>(shape_, std::popcount(group));
        return index;
    }

    std::uint64_t table_bytes(CellMask group) {
        std::uint64_t& bytes = table_bytes_[std::popcount(group)];
        if (bytes == 0) bytes = GroupIndex::estimate_table_bytes(shape_, std::popcount(group));
        return bytes;
    }

private:
    Shape shape_;
    std::mutex mutex_;
    std::array<std::shared_ptr<const GroupIndex>, max_group_tiles + 1> indexes_;
    std::array<std::uint64_t, max_group_tiles + 1> table_bytes_{};
};

TableRecipe group_recipe(Family family, CellMask group, const std::shared_ptr<Indexes>& indexes) {
    const std::uint64_t bytes = indexes->table_bytes(group);
    const auto masks = static_cast<double>(GroupIndex::count_masks(family.shape, std::popcount(group)));
    return {
        .key = group_key(family, group),
        .bytes = bytes,
        // The builder's rows are padded, short ones the most.
        .build_bytes = 2 * bytes + bytes / (std::popcount(group) < 7 ? 2 : 32),
        .build_seconds = 2e-8 * static_cast<double>(bytes) + 2e-6 * masks,
        .build =
            [=](int threads, Budget& budget) {
                return build_pattern_bits(*indexes->of(group), group, family.home, threads, budget);
            },
        .is_well_formed = [=](const Pages& table) { return table.size() == indexes->of(group)->table_bytes(); },
        .flaw =
            [=](const auto& table, int threads) {
                return PatternTable{indexes->of(group), group, family.home, table}.flaw(threads);
            },
    };
}

/// About how many sequences of this length leave a cell.
double count_sequences(Shape shape, int depth) {
    const double branching = shape.cols == 2 ? 1.62 : shape.cols == 3 ? 2.08 : shape.cells() == 16 ? 2.13 : 2.37;
    return 2 * std::pow(branching, depth);
}

TableRecipe automaton_recipe(Family family, int depth) {
    const auto build = [=](int threads, Budget& budget) {
        return learn_automaton(family.shape, depth, threads, budget);
    };
    const double sequences = count_sequences(family.shape, depth);
    return {
        .key = {family, "moves" + std::to_string(depth)},
        .bytes = static_cast<std::uint64_t>(32 * sequences) + 65536,
        .build_bytes = static_cast<std::uint64_t>(400 * sequences) + 65536,
        .build_seconds = 1.5e-7 * sequences * family.shape.cells(),
        .build = build,
        .is_well_formed = [=](const Pages& table) { return is_well_formed_automaton(family.shape, table); },
        .flaw = differs_from_rebuilt(build),
    };
}

/// As deep as costs little beside the tables. Narrow boards have fewer sequences and longer cycles.
int automaton_depth(Shape shape, int largest) {
    const int depth = largest <= 5 ? 8 : largest == 6 ? 10 : 12;
    const int for_size = shape.cells() > 16 && largest >= 6 ? 2 : 0;
    return shape.cols == 2 ? 3 * (depth + for_size) / 2 : depth + for_size;
}

/// A 5x5 catalogue whose successors have larger groups, but no more of them.
bool is_full(Shape shape, const Catalogue& catalogue) {
    return shape.cells() == max_table_cells && catalogue.size() >= 20 && groups_of(catalogue).size() >= 20;
}

/// As measured: one more tile in every group halves the time, and two more moves in the automaton take off 6%.
double relative_time(const Catalogue& catalogue, int depth) {
    const std::vector<CellMask> groups = groups_of(catalogue);
    double tiles = 0;
    for (const CellMask group : groups) tiles += std::popcount(group);
    return std::exp2(-tiles / static_cast<double>(groups.size()) - 0.045 * depth);
}

TableSet pattern_set(Family family, const Catalogue& catalogue, int depth, const std::shared_ptr<Indexes>& indexes) {
    // Largest first: a table needs room to be built, and the fewer that are held by then, the better.
    std::vector<CellMask> groups = table_groups(family.shape, family.home, catalogue);
    compact_sort(groups, [](CellMask group) { return std::pair(-std::popcount(group), group); });

    TableSet set{.tables = {automaton_recipe(family, depth)}};
    for (const CellMask group : groups) set.tables.push_back(group_recipe(family, group, indexes));
    set.other_bytes = 2 * GroupIndex::estimate_own_bytes(family.shape, std::popcount(groups.front()));
    if (is_full(family.shape, catalogue)) set.relative_time = relative_time(catalogue, depth);
    set.make_engine = [=](const LoadedTables& tables) {
        std::vector<PatternTable> loaded;
        loaded.reserve(groups.size());
        for (const CellMask group : groups)
            loaded.push_back({indexes->of(group), group, family.home, tables[1 + loaded.size()]});
        const auto search = std::make_shared<const SearchTables>(catalogue, loaded, tables[0]);
        // On smaller boards the processor is done before a card has filled.
        return LoadedEngine{std::make_shared<PatternEngine>(search),
                            family.shape.cells() > max_exact_cells ? search : nullptr};
    };
    return set;
}

}  // namespace

TableKey group_key(Family family, CellMask group) {
    std::string pattern = "tiles";
    for (CellMask rest = group; rest != 0; rest &= rest - 1) pattern += static_cast<char>('A' + std::countr_zero(rest));
    return {family, pattern};
}

std::vector<TableSet> pattern_sets(Family family) {
    // Beyond 22 cells, a group of eight would take over 4 GiB.
    const int limit = family.shape.cells() <= 22 ? max_group_tiles : max_group_tiles - 1;
    const auto indexes = std::make_shared<Indexes>(family.shape);
    std::vector<TableSet> sets;
    for (int largest = smallest_largest_group; largest <= limit; ++largest) {
        for (const Catalogue& catalogue : choose_catalogues(family.shape, family.home, largest)) {
            const bool is_long = is_full(family.shape, catalogue);
            // The deepest automaton takes as long to learn as all these tables to build, so it may come later.
            if (!is_long || largest <= 6)
                sets.push_back(pattern_set(family, catalogue, automaton_depth(family.shape, largest), indexes));
            if (is_long) sets.push_back(pattern_set(family, catalogue, deepest_automaton, indexes));
        }
    }
    return sets;
}

}  // namespace taquin
