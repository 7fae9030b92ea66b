// Chooses a catalogue for the pattern search, and prints it as a row of measured_catalogues.hpp.
//
//     taquin-partitions SIZE HOME LARGEST TABLES GROUPS NEW_TABLES
//     taquin-partitions 5x5 0 6 12 24 40
//
// The catalogue has up to TABLES tables of LARGEST tiles, perhaps smaller ones, and up to GROUPS groups with their
// images. The search starts from the catalogue in use. Its candidates are the tables in the cache, and NEW_TABLES
// more that a model proposes and that stay there, so a second run builds on the first.

#include <algorithm>
#include <cmath>
#include <iostream>
#include <set>

#include "chooser.hpp"
#include "gain_model.hpp"
#include "platform/machine.hpp"
#include "solver/pattern_sets.hpp"
#include "taquin/notation.hpp"

namespace taquin::tools {
namespace {

constexpr int training_boards = 1200;
constexpr int test_boards = 1200;
constexpr int new_tables_per_round = 4;

/// The pattern tables of one shape and home, from the cache or built into it.
class Tables {
public:
    explicit Tables(Family family) : family_(family) {}

    Groups cached() const {
        Groups groups;
        for (const StoredTable& table : store_.list()) {
            if (table.key.family != family_ || !table.key.pattern.starts_with("tiles")) continue;
            CellMask& group = groups.emplace_back();
            for (const char letter : table.key.pattern.substr(5)) group |= cell_bit(letter - 'A');
        }
        return groups;
    }

    PatternTable get(CellMask group) {
        std::shared_ptr<const GroupIndex>& index = indexes_[std::popcount(group)];
        if (!index) index = std::make_shared<GroupIndex>(family_.shape, std::popcount(group));
        const TableKey key = group_key(family_, group);
        Budget unlimited;
        std::optional<Pages> bits = store_.load(key, index->table_bytes(), usable_cores(), unlimited);
        if (!bits) {
            bits = build_pattern_bits(*index, group, family_.home, usable_cores(), unlimited);
            store_.save(key, *bits, unlimited);
        }
        return {index, group, family_.home, std::make_shared<Pages>(std::move(*bits))};
    }

private:
    Family family_;
    TableStore store_{default_cache_folder()};
    std::map<int, std::shared_ptr<const GroupIndex>> indexes_;
};

/// Groups that hang together, perhaps through the home. Others gain too little.
std::set<CellMask> connected_groups(Shape shape, int home, int tiles) {
    std::set<CellMask> groups;
    for (int cell = 0; cell < shape.cells(); ++cell) groups.insert(cell_bit(cell));
    for (int size = 1; size <= tiles; ++size) {
        for (const CellMask group : Groups(groups.begin(), groups.end())) {
            for (CellMask rest = group; rest != 0; rest &= rest - 1) {
                for (const Move move : all_moves) {
                    const int next = neighbour(shape, std::countr_zero(rest), move);
                    if (next != no_cell && std::popcount((group | cell_bit(next)) & ~cell_bit(home)) <= tiles)
                        groups.insert(group | cell_bit(next));
                }
            }
        }
    }
    std::set<CellMask> full;
    for (const CellMask group : groups) {
        if (std::popcount(group & ~cell_bit(home)) == tiles) full.insert(group & ~cell_bit(home));
    }
    return full;
}

/// The group without a table that, by the model, makes the most and the best partitions with those chosen.
CellMask propose(const std::set<CellMask>& groups, const Groups& chosen, const Chooser& chooser, GainModel& model) {
    const Groups partners = chooser.images_of(chosen);
    std::pair<double, CellMask> best{0, 0};
    for (const CellMask group : groups) {
        if (chooser.is_candidate(group)) continue;
        double promise = 0;
        for (const Partition& partition : full_partitions(partners, {group})) {
            double gain = 0;
            for (const CellMask member : partition) gain += model.gain(member);
            promise += std::exp(gain);
        }
        best = std::max(best, {promise, group});
    }
    return best.second;
}

void print(Family family, int largest, const Catalogue& catalogue) {
    std::cout << "{{" << family.shape.rows << ", " << family.shape.cols << "}, " << family.home << ", " << largest
              << ",";
    for (std::size_t number = 0; number < catalogue.size(); ++number) {
        std::cout << (number % 3 == 0 ? "\n \"" : "") << draw_partition(family.shape, family.home, catalogue[number])
                  << (number % 3 == 2 || number + 1 == catalogue.size() ? " \"" : " ");
    }
    std::cout << "},\n";
}

void choose(Family family, Room room, int new_tables) {
    const auto [metric, shape, home] = family;
    Tables tables(family);
    const Catalogue strips = strip_catalogues(shape, home, std::min(room.largest, 6)).back();
    std::vector<PatternTable> strip_tables;
    for (const CellMask group : table_groups(shape, home, strips)) strip_tables.push_back(tables.get(group));
    const Views guide(strips, strip_tables);
    Budget unlimited;
    const Pages automaton = *learn_automaton(shape, 12, usable_cores(), unlimited);
    Chooser chooser({guide, automaton, training_boards, 1}, shape, home);
    Chooser judge({guide, automaton, test_boards, 2}, shape, home);
    const auto add = [&](CellMask group) {
        if (std::popcount(group) > room.largest || chooser.is_candidate(group)) return;
        const PatternTable table = tables.get(group);
        chooser.add_candidate(table);
        judge.add_candidate(table);
    };

    // The strongest catalogue in use that needs no more memory, or else the weakest.
    const std::vector<Catalogue> in_use = choose_catalogues(shape, home, room.largest);
    const auto is_large = [&](CellMask group) { return std::popcount(group) == room.largest; };
    const Catalogue& start = *std::find_if(in_use.rbegin(), in_use.rend() - 1, [&](const Catalogue& catalogue) {
        return std::ranges::count_if(table_groups(shape, home, catalogue), is_large) <= room.large_tables;
    });
    Groups chosen = table_groups(shape, home, start);
    for (const CellMask group : groups_of({tables.cached(), chosen})) add(group);

    const std::set<CellMask> groups = connected_groups(shape, home, room.largest);
    GainModel model(shape, home);
    Random random(3);
    for (;;) {
        chosen = chooser.improve(chosen, room, new_tables > 0 ? 10 : 80, random);
        const Catalogue catalogue = chooser.choose_partitions(chosen);
        std::cerr << judge.nodes(with_images(shape, home, catalogue)) / judge.nodes(start)
                  << " times the nodes of the catalogue in use, on other boards\n";
        if (new_tables == 0) return print(family, room.largest, catalogue);
        for (int built = 0; built < new_tables_per_round && new_tables > 0; ++built, --new_tables) {
            if (const CellMask group = propose(groups, chosen, chooser, model); group != 0) add(group);
        }
    }
}

}  // namespace
}  // namespace taquin::tools

int main(int argc, char** argv) {
    using namespace taquin;
    try {
        if (argc != 7)
            throw std::invalid_argument("usage: taquin-partitions SIZE HOME LARGEST TABLES GROUPS NEW_TABLES");
        const Family family{Metric::single, parse_shape(argv[1]), std::stoi(argv[2])};
        const tools::Room room{std::stoi(argv[3]), std::stoi(argv[4]), std::stoi(argv[5])};
        const int cells = family.shape.cells();
        if (cells <= 10 || cells > max_table_cells || family.shape.cols < 2 || family.shape.cols > family.shape.rows ||
            family.home < 0 || family.home >= cells)
            throw std::invalid_argument("give 11 to 25 cells, no more columns than rows, and a home on the board");
        if (room.largest < 4 || room.largest > max_group_tiles || room.large_tables < 1 || room.groups < 8 ||
            room.groups > max_catalogue_groups) {
            throw std::invalid_argument("give groups of 4 to 8 tiles, a table or more, and 8 to " +
                                        std::to_string(max_catalogue_groups) + " groups");
        }
        tools::choose(family, room, std::max(0, std::stoi(argv[6])));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
