#include "bounds/patterns/pattern_table.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <map>
#include <numeric>

#include "bounds/patterns/partitions.hpp"
#include "cache/table_store.hpp"
#include "puzzle/permutation.hpp"
#include "puzzle/random.hpp"
#include "puzzle/symmetry.hpp"
#include "support/scratch.hpp"

namespace taquin::testing {
namespace {

PatternTable build(Shape shape, CellMask group, int home, int threads = 1) {
    const auto index = std::make_shared<GroupIndex>(shape, std::popcount(group));
    Budget unlimited;
    return {index, group, home, std::make_shared<Pages>(*build_pattern_bits(*index, group, home, threads, unlimited))};
}

/// Checks every state against a plain search in which other tiles move for free.
void expect_true_distances(Shape shape, CellMask group, int home) {
    const PatternTable table = build(shape, group, home, 2);
    const auto key = [&](const Position& position) {
        std::uint64_t cells = position.blank;
        for (const int tile : position.tiles) cells = cells << 4 | ((group & cell_bit(tile)) != 0 ? tile + 1 : 0);
        return cells;
    };
    std::map<std::uint64_t, int> known;
    std::deque<std::pair<Position, int>> queue{{Position::goal(shape, home), 0}};
    while (!queue.empty()) {
        const auto [position, distance] = queue.front();
        queue.pop_front();
        if (!known.emplace(key(position), distance).second) continue;
        ASSERT_EQ(table.locate(position).distance, distance);
        for (const Move move : all_moves) {
            Position next = position;
            if (!next.apply(move)) continue;
            if ((group & cell_bit(next.tiles[position.blank])) != 0) {
                queue.emplace_back(next, distance + 1);
            } else {
                queue.emplace_front(next, distance);
            }
        }
    }
    EXPECT_EQ(known.size(), factorials[shape.cells()] / factorials[shape.cells() - std::popcount(group) - 1]);
}

TEST(PatternTable, HoldsTheTrueDistances) {
    expect_true_distances({4, 3}, 0b000000010110, 0);
    expect_true_distances({5, 2}, 0b1101000010, 2);
    expect_true_distances({3, 3}, 0b110101011, 4);
    expect_true_distances({3, 3}, 0b000000010, 0);
}

TEST(GroupIndex, RotatesEveryOrderOfEightTiles) {
    const GroupIndex index({4, 4}, 8);
    for (const auto& [from, to] : {std::pair(0, 3), {3, 0}, {2, 4}, {7, 4}, {6, 7}, {5, 5}}) {
        for (std::uint16_t order = 0; order < 40320; ++order) {
            std::vector<int> tiles(8);
            permutation_unrank(order, tiles);
            const int tile = tiles[from];
            tiles.erase(tiles.begin() + from);
            tiles.insert(tiles.begin() + to, tile);
            ASSERT_EQ(index.lookup().rotate(order, from, to), permutation_rank(tiles));
        }
    }
}

TEST(GroupIndex, NeverUnderestimatesATable) {
    for (int cols = 2; cols <= 5; ++cols) {
        for (int rows = std::max(cols, 11 / cols + 1); rows * cols <= max_table_cells; ++rows) {
            for (int tiles = 1; tiles <= (rows * cols <= 16 ? 8 : 5); ++tiles) {
                EXPECT_GE(GroupIndex::estimate_table_bytes({rows, cols}, tiles),
                          GroupIndex({rows, cols}, tiles).table_bytes())
                    << rows << "x" << cols << ", " << tiles;
            }
        }
    }
}

TEST(PatternTable, IsTheSameFromPortableCode) {
    const PatternTable vector = build({4, 3}, 0b111111100000, 0);
    const WithoutVectorCode portable;
    EXPECT_TRUE(std::ranges::equal(vector.bits->as<char>(), build({4, 3}, 0b111111100000, 0, 3).bits->as<char>()));
}

TEST(PatternTable, ShowsAFlawWhenItsBitsAreAnotherGroups) {
    PatternTable table = build({4, 3}, 0b000000011110, 0);
    EXPECT_EQ(table.flaw(1), "");
    table.bits = build({4, 3}, 0b111100000000, 0).bits;
    EXPECT_NE(table.flaw(1), "");
}

void expect_sound(Shape shape, int home, int largest, const Catalogue& catalogue) {
    ASSERT_TRUE(!catalogue.empty() && catalogue.size() <= max_partitions);
    ASSERT_LE(groups_of(catalogue).size(), max_catalogue_groups);
    for (const Partition& partition : catalogue) {
        CellMask used = cell_bit(home);
        for (const CellMask group : partition) {
            // Distances only add up if no tile is in two groups.
            ASSERT_TRUE(group != 0 && (group & used) == 0 && std::popcount(group) <= largest);
            used |= group;
        }
        ASSERT_LT(used, cell_bit(shape.cells()));
        ASSERT_GE(std::popcount(used), shape.cells() / 2);
    }
}

TEST(Catalogues, HoldDisjointGroupsForEveryShapeAndHome) {
    for (int cols = 2; cols <= 5; ++cols) {
        for (int rows = std::max(cols, 10 / cols + 1); rows * cols <= max_table_cells; ++rows) {
            const Shape shape{rows, cols};
            for (int cell = 0; cell < shape.cells(); ++cell) {
                const int home = normalising_symmetry(shape, cell)(shape, cell);
                for (int largest = 4; largest <= max_group_tiles; ++largest) {
                    for (const Catalogue& catalogue : choose_catalogues(shape, home, largest))
                        expect_sound(shape, home, largest, catalogue);
                }
            }
        }
    }
}

TEST(TableStore, TrustsNoDamagedFile) {
    const ScratchFolder folder;
    const TableStore store(folder.path());
    const TableKey key{{Metric::single, {4, 3}, 1}, "test"};
    Budget unlimited;
    Pages table(600'000);
    Random random(1);
    for (std::uint64_t& word : table.as<std::uint64_t>()) word = random.next();
    store.save(key, table, unlimited);
    EXPECT_TRUE(std::ranges::equal(store.load(key, table.size(), 2, unlimited)->as<char>(), table.as<char>()));
    EXPECT_EQ(store.damage(key, 1), "");

    const std::string sound = read_file(store.path(key));
    std::vector<std::string> damaged{"", sound.substr(0, 300'000), sound + "x", std::string(sound.size(), '\0')};
    for (const std::size_t place :
         {std::size_t{0}, std::size_t{599'999}, sound.size() - 24, sound.size() - 16, sound.size() - 1}) {
        damaged.push_back(sound);
        damaged.back()[place] ^= 4;
    }
    for (const std::string& bytes : damaged) {
        write_file(store.path(key), bytes);
        EXPECT_FALSE(store.load(key, table.size(), 1, unlimited));
        EXPECT_NE(store.damage(key, 1), "");
    }

    const TableKey other{key.family, "other"};
    write_file(store.path(other), sound);
    EXPECT_FALSE(store.load(other, table.size(), 1, unlimited));
    write_file(folder.path() / "4x3-notes.taquin-table", "not ours");
    EXPECT_EQ(store.list().size(), 2U);
}

}  // namespace
}  // namespace taquin::testing
