// Chooses partitions for the pattern search, and prints them as rows of src/tables/measured_partitions.hpp.
//
//     taquin-partitions SIZE HOME GROUP_SIZES CANDIDATES COUNT
//     taquin-partitions 5x5 0 7,7,7,3/7,7,6,4 12 4
//
// Tables of two and three tiles give a cheap model of what tiles gain from sharing a group. The model proposes
// candidates; their real tables are built and read on generated boards; and COUNT of them are picked one by one, each
// the one that leaves the least search beside those before it.

#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>
#include <numeric>
#include <set>
#include <sstream>

#include "optimal/pattern/views.hpp"
#include "platform/machine.hpp"
#include "puzzle/random.hpp"
#include "tables/partitions.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

/// For each board, how many moves a bound adds to the Manhattan distance.
using Gains = std::vector<int>;

/// Generated boards, each followed by its symmetric images, and the gains of groups on them.
class Sample {
public:
    Sample(Shape shape, int home, int count)
        : shape_(shape), home_(home), images_(symmetries_keeping(shape, home).size()) {
        Random random(1);
        for (int drawn = 0; drawn < count; ++drawn) {
            // Most of a search is spent about halfway to the goal.
            Position board = Position::goal(shape, home);
            for (int steps = shape.cells() * (5 + random.below(60)); steps > 0; --steps)
                board.apply(all_moves[random.below(4)]);
            for (const Symmetry symmetry : symmetries_keeping(shape, home)) boards_.push_back(symmetry(board));
        }
    }

    const Gains& gains(CellMask group) {
        Gains& gains = gains_[group];
        if (!gains.empty()) return gains;
        std::shared_ptr<const GroupIndex>& index = indexes_[std::popcount(group)];
        if (!index) index = std::make_shared<GroupIndex>(shape_, std::popcount(group));
        Budget unlimited;
        const int threads = index->tiles() > 5 ? usable_cores() : 1;
        const PatternTable table{
            index, group, home_,
            std::make_shared<Pages>(*build_pattern_bits(*index, group, home_, threads, unlimited))};
        for (const Position& board : boards_) {
            gains.push_back(table.locate(board).distance);
            for (int cell = 0; cell < shape_.cells(); ++cell) {
                if ((group & cell_bit(board.tiles[cell])) != 0)
                    gains.back() -= cell_distance(shape_, cell, board.tiles[cell]);
            }
        }
        return gains;
    }

    /// `before`, raised to the partition's gain on each board's best image.
    Gains with(const Partition& partition, Gains before) {
        Gains sums(boards_.size());
        for (const CellMask group : partition) std::ranges::transform(sums, gains(group), sums.begin(), std::plus());
        before.resize(boards_.size() / images_);
        for (std::size_t i = 0; i < sums.size(); ++i) before[i / images_] = std::max(before[i / images_], sums[i]);
        return before;
    }

private:
    Shape shape_;
    int home_;
    std::size_t images_;
    std::vector<Position> boards_;
    std::map<int, std::shared_ptr<const GroupIndex>> indexes_;
    std::map<CellMask, Gains> gains_;
};

/// In proportion to the nodes of a search: two moves more on a bound cut them to less than half.
double search_cost(const Gains& gains) {
    const double sum = std::accumulate(gains.begin(), gains.end(), 0.0,
                                       [](double total, int gain) { return total + std::exp(-0.4 * gain); });
    return sum / static_cast<double>(gains.size());
}

/// A group's mean gain as the sum of what its single tiles, pairs and triples each add.
class Model {
public:
    Model(Shape shape, int home) : sample_(shape, home, 600) {}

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

    double added(CellMask part) {
        if (const auto known = added_.find(part); known != added_.end()) return known->second;
        const Gains& gains = sample_.gains(part);
        double mean = std::accumulate(gains.begin(), gains.end(), 0.0) / static_cast<double>(gains.size());
        for_each_part(part, [&](CellMask smaller) { mean -= smaller == part ? 0 : added(smaller); });
        return added_[part] = mean;
    }

    Sample sample_;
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
    Random random(2);
    std::set<Partition> found;
    for (int start = 0; start < 300; ++start) found.insert(canonical(shape, home, climb(tiles, sizes, model, random)));
    std::vector<Partition> best(found.begin(), found.end());
    std::ranges::sort(best, {}, [&](const Partition& partition) { return -model.gain(partition); });
    best.resize(std::min(best.size(), count));
    return best;
}

void choose(Shape shape, int home, const std::string& size_lists, std::size_t candidates_each, std::size_t count) {
    if (shape.cells() > max_table_cells || shape.cols > shape.rows || home < 0 || home >= shape.cells()) {
        throw std::invalid_argument("give up to 25 cells, no more columns than rows, and a home on the board");
    }
    Model model(shape, home);
    std::vector<Partition> candidates;
    std::istringstream lists(size_lists);
    int largest = 0;
    for (std::string list; std::getline(lists, list, '/');) {
        std::istringstream numbers(list);
        std::vector<int> sizes;
        for (std::string size; std::getline(numbers, size, ',');) sizes.push_back(std::stoi(size));
        largest = std::max(largest, std::ranges::max(sizes));
        for (const Partition& partition : propose(shape, home, sizes, candidates_each, model))
            candidates.push_back(partition);
    }
    // The choice in use competes too.
    candidates.push_back(choose_partitions(shape, home, largest).front());

    Sample sample(shape, home, 10'000);
    for (const Partition& partition : candidates) {
        const double cost = search_cost(sample.with(partition, {}));
        std::cerr << draw_partition(shape, partition) << "  model " << model.gain(partition) << "  cost " << cost
                  << '\n';
    }
    Gains gains;
    for (std::size_t chosen = 0; chosen < count; ++chosen) {
        const Partition best = std::ranges::min(
            candidates, {}, [&](const Partition& partition) { return search_cost(sample.with(partition, gains)); });
        gains = sample.with(best, gains);
        std::cout << "{{" << shape.rows << ", " << shape.cols << "}, \"" << draw_partition(shape, best) << "\"},  // "
                  << search_cost(gains) << '\n';
    }
}

}  // namespace
}  // namespace taquin

int main(int argc, char** argv) {
    try {
        if (argc != 6) throw std::invalid_argument("usage: taquin-partitions SIZE HOME GROUP_SIZES CANDIDATES COUNT");
        taquin::choose(taquin::parse_shape(argv[1]), std::stoi(argv[2]), argv[3], std::stoul(argv[4]),
                       std::stoul(argv[5]));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
