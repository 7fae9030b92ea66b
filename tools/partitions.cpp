// Chooses partitions for the pattern search, and prints them as rows of src/tables/measured_partitions.hpp.
//
//     taquin-partitions SIZE HOME GROUP_SIZES PROPOSALS COUNT DEPTH [DRAWING...]
//     taquin-partitions 5x5 0 6,6,6,6 3 2 12
//
// Tables of two and three tiles give a cheap model of what tiles gain from sharing a group, and the model proposes
// partitions. These compete with the one in use and with any that are drawn. COUNT are picked one by one: each is the
// one that, beside those before it, leaves the fewest nodes when generated boards are searched to DEPTH moves beyond
// their Manhattan distance. The candidates' tables go to the cache.

#include <algorithm>
#include <cmath>
#include <ctime>
#include <iostream>
#include <map>
#include <numeric>
#include <set>
#include <sstream>

#include "optimal/pattern/views.hpp"
#include "platform/machine.hpp"
#include "puzzle/random.hpp"
#include "solver/pattern_rungs.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

/// A group's mean gain over the Manhattan distance, as the sum of what its single tiles, pairs and triples each add.
class Model {
public:
    Model(Shape shape, int home) : shape_(shape), home_(home) {
        Random random(1);
        for (Position& board : boards_) {
            // Most of a search is spent about halfway to the goal.
            board = Position::goal(shape, home);
            for (int steps = shape.cells() * (5 + random.below(60)); steps > 0; --steps)
                board.apply(all_moves[random.below(4)]);
        }
    }

    double gain(CellMask group) {
        const auto [known, is_new] = gain_.try_emplace(group);
        if (is_new) for_each_part(group, [&, &sum = known->second](CellMask part) { sum += added(part); });
        return known->second;
    }

    double gain(const Partition& partition) {
        return std::accumulate(partition.begin(), partition.end(), 0.0,
                               [&](double sum, CellMask group) { return sum + gain(group); });
    }

private:
    static void for_each_part(CellMask group, const std::function<void(CellMask)>& visit) {
        for (CellMask part = group; part != 0; part = (part - 1) & group) {
            if (std::popcount(part) <= 3) visit(part);
        }
    }

    double measure(CellMask group) {
        std::shared_ptr<const GroupIndex>& index = indexes_[std::popcount(group)];
        if (!index) index = std::make_shared<GroupIndex>(shape_, std::popcount(group));
        Budget unlimited;
        const PatternTable table{index, group, home_,
                                 std::make_shared<Pages>(*build_pattern_bits(*index, group, home_, 1, unlimited))};
        int sum = 0;
        for (const Position& board : boards_) {
            sum += table.locate(board).distance;
            for (int cell = 0; cell < shape_.cells(); ++cell) {
                if ((group & cell_bit(board.tiles[cell])) != 0) sum -= cell_distance(shape_, cell, board.tiles[cell]);
            }
        }
        return sum / static_cast<double>(boards_.size());
    }

    double added(CellMask part) {
        if (const auto known = added_.find(part); known != added_.end()) return known->second;
        double mean = measure(part);
        for_each_part(part, [&](CellMask smaller) { mean -= smaller == part ? 0 : added(smaller); });
        return added_[part] = mean;
    }

    Shape shape_;
    int home_;
    std::vector<Position> boards_{600};
    std::map<int, std::shared_ptr<const GroupIndex>> indexes_;
    std::map<CellMask, double> added_;
    std::map<CellMask, double> gain_;
};

/// From a random partition, trades tiles between groups until no trade helps.
Partition climb(std::vector<int> tiles, const std::vector<int>& sizes, Model& model, Random& random) {
    random.shuffle(std::span(tiles));
    Partition partition(sizes.size());
    for (std::size_t group = 0, next = 0; group < sizes.size(); ++group) {
        for (int taken = 0; taken < sizes[group]; ++taken) partition[group] |= cell_bit(tiles.at(next++));
    }
    for (double best = model.gain(partition), before = -1; best > before;) {
        before = best;
        for (const int a : tiles) {
            for (const int b : tiles) {
                const CellMask pair = cell_bit(a) | cell_bit(b);
                Partition traded = partition;
                for (CellMask& group : traded) group ^= a < b && std::popcount(group & pair) == 1 ? pair : 0;
                if (const double gain = model.gain(traded); gain > best + 1e-9)
                    std::tie(best, partition) = std::tie(gain, traded);
            }
        }
    }
    return partition;
}

/// One form for a partition and its symmetric images.
Partition canonical(Shape shape, int home, const Partition& partition) {
    std::set<Partition> images;
    for (const Symmetry symmetry : symmetries_keeping(shape, home)) {
        Partition image(partition.size());
        for (std::size_t group = 0; group < partition.size(); ++group) {
            for (CellMask rest = partition[group]; rest != 0; rest &= rest - 1)
                image[group] |= cell_bit(symmetry(shape, std::countr_zero(rest)));
        }
        std::ranges::sort(image);
        images.insert(image);
    }
    return *images.begin();
}

std::vector<Partition> propose(Shape shape, int home, const std::vector<int>& sizes, std::size_t count, Model& model) {
    std::vector<int> tiles = Position::goal(shape, home).tiles;
    std::erase(tiles, home);
    if (std::reduce(sizes.begin(), sizes.end()) != std::ssize(tiles) || std::ranges::max(sizes) > max_group_tiles) {
        throw std::invalid_argument("the groups must cover the tiles, and have at most 8 each");
    }
    if (count == 0) return {};
    Random random(2);
    std::set<Partition> found;
    for (int start = 0; start < 300; ++start) found.insert(canonical(shape, home, climb(tiles, sizes, model, random)));
    std::vector<Partition> best(found.begin(), found.end());
    std::ranges::sort(best, {}, [&](const Partition& partition) { return -model.gain(partition); });
    best.resize(std::min(best.size(), count));
    return best;
}

/// Searches the same generated boards on any set of partitions.
class Trial {
public:
    Trial(Family family, int depth) : family_(family), depth_(depth) {}

    /// The geometric mean, so that the hardest board does not decide alone.
    double nodes(const std::vector<Partition>& partitions) {
        constexpr int boards = 30;
        const Rung rung = pattern_rung(family_, partitions, 10);
        LoadedTables tables;
        for (const TableRecipe& recipe : rung.tables) tables.push_back(table(recipe));
        const std::shared_ptr<const Prover> prover = rung.make_prover(tables);

        const std::clock_t start = std::clock();
        Random random(3);
        double logs = 0;
        for (int drawn = 0; drawn < boards; ++drawn) {
            const Position board = random_position(family_.shape, family_.home, random);
            Budget budget;
            Proof proof;
            prover->deepen(board, Metric::single, proof, manhattan_distance(board) + depth_ + 1, {budget});
            logs += std::log(1000 + static_cast<double>(budget.nodes()));
        }
        for (const Partition& partition : partitions) std::cerr << draw_partition(family_.shape, partition) << ' ';
        std::cerr << std::exp(logs / boards) << " nodes, " << (std::clock() - start) * 1000 / CLOCKS_PER_SEC << " ms\n";
        return std::exp(logs / boards);
    }

private:
    std::shared_ptr<const Pages> table(const TableRecipe& recipe) {
        std::shared_ptr<const Pages>& held = tables_[recipe.key.pattern];
        if (held) return held;
        Budget unlimited;
        std::optional<Pages> pages = store_.load(recipe.key, recipe.bytes, usable_cores(), unlimited);
        if (!pages) store_.save(recipe.key, pages.emplace(*recipe.build(usable_cores(), unlimited)), unlimited);
        return held = std::make_shared<Pages>(std::move(*pages));
    }

    Family family_;
    int depth_;
    TableStore store_{default_cache_folder()};
    std::map<std::string, std::shared_ptr<const Pages>> tables_;
};

void choose(const std::vector<std::string>& words) {
    const Shape shape = parse_shape(words[0]);
    const int home = std::stoi(words[1]);
    if (shape.cells() > max_table_cells || shape.cols > shape.rows || home < 0 || home >= shape.cells()) {
        throw std::invalid_argument("give up to 25 cells, no more columns than rows, and a home on the board");
    }
    std::istringstream numbers(words[2]);
    std::vector<int> sizes;
    for (std::string size; std::getline(numbers, size, ',');) sizes.push_back(std::stoi(size));
    Model model(shape, home);
    std::vector<Partition> candidates = propose(shape, home, sizes, std::stoul(words[3]), model);
    candidates.push_back(choose_partitions(shape, home, std::ranges::max(sizes)).front());
    for (const std::string& drawing : std::span(words).subspan(6)) candidates.push_back(parse_partition(drawing));

    Trial trial({Metric::single, shape, home}, std::stoi(words[5]));
    std::vector<Partition> chosen;
    while (chosen.size() < std::stoul(words[4]) && !candidates.empty()) {
        std::vector<double> nodes;
        chosen.emplace_back();
        for (const Partition& candidate : candidates) {
            chosen.back() = candidate;
            nodes.push_back(trial.nodes(chosen));
        }
        chosen.back() = candidates[std::ranges::min_element(nodes) - nodes.begin()];
        std::erase(candidates, chosen.back());
        std::cout << "{{" << shape.rows << ", " << shape.cols << "}, " << std::ranges::max(sizes) << ", \""
                  << draw_partition(shape, chosen.back()) << "\"},\n";
    }
}

}  // namespace
}  // namespace taquin

int main(int argc, char** argv) {
    try {
        if (argc < 7)
            throw std::invalid_argument(
                "usage: taquin-partitions SIZE HOME GROUP_SIZES PROPOSALS COUNT DEPTH [DRAWING...]");
        taquin::choose({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
