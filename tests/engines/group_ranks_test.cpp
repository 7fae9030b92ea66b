#include "engines/patterns/group_ranks.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "engines/patterns/ranks_in_lanes.hpp"
#include "puzzle/random.hpp"
#include "support/scratch.hpp"

namespace taquin::testing {
namespace {

/// A group of each size up to `largest`, with its images. Ranks need no table's bits.
Views views_of_every_size(Shape shape, int home, int largest, Random& random) {
    std::vector<int> tiles(shape.cells());
    std::iota(tiles.begin(), tiles.end(), 0);
    std::erase(tiles, home);
    Catalogue drawn;
    std::vector<PatternTable> tables;
    for (int size = largest; size > 0; --size) {
        random.shuffle(std::span(tiles));
        CellMask group = 0;
        for (const int tile : std::span(tiles).first(size)) group |= cell_bit(tile);
        drawn.push_back({group});
        tables.push_back({std::make_shared<GroupIndex>(shape, size), group, home, std::make_shared<Pages>()});
    }
    return {with_images(shape, home, drawn), tables};
}

/// Counts the earlier orders, cell by cell.
int order_of(const Position& position, CellMask group) {
    int order = 0;
    for (const int tile : position.tiles) {
        if ((group & cell_bit(tile)) == 0) continue;
        order = order * std::popcount(group) + cells_before(group, tile);
        group ^= cell_bit(tile);
    }
    return order;
}

void expect_ranks_of_the_index(Shape shape, int home, int largest, GroupRanker (*choose)(const Views&)) {
    Random random(1);
    const Views views = views_of_every_size(shape, home, largest, random);
    const auto questions = std::make_unique<Questions>();
    std::vector<Position> positions;
    std::size_t count = 0;
    for (TileCells& cells : questions->boards) {
        const Position& position = positions.emplace_back(random_position(shape, home, random));
        cells.fill(no_tile);
        for (int cell = 0; cell < shape.cells(); ++cell) cells[position.tiles[cell]] = cell;
        for (std::size_t slot = 0; slot < views.slots.size(); ++slot, ++count) {
            questions->board[count] = positions.size() - 1;
            questions->slot[count] = slot;
        }
    }
    choose(views)(views, *questions, 0, count);
    for (std::size_t i = 0; i < count; ++i) {
        const Views::Source& source = views.sources[questions->slot[i]];
        const Position image = source.symmetry(positions[questions->board[i]]);
        CellMask mask = 0;
        for (int cell = 0; cell < shape.cells(); ++cell) mask |= (source.table.group >> image.tiles[cell] & 1) << cell;
        ASSERT_EQ(questions->mask_rank[i], source.table.index->lookup().mask_rank(mask));
        ASSERT_EQ(questions->order[i], order_of(image, source.table.group));
        ASSERT_EQ(questions->free_cells_before_blank[i], cells_before(~mask, image.blank));
    }
}

void expect_ranks_of_all_indexes(GroupRanker (*choose)(const Views&) = group_ranker) {
    expect_ranks_of_the_index({5, 5}, 0, 7, choose);
    expect_ranks_of_the_index({5, 5}, 12, 6, choose);
    expect_ranks_of_the_index({7, 3}, 10, 8, choose);
    expect_ranks_of_the_index({11, 2}, 1, 8, choose);
}

TEST(GroupRanks, AreThoseOfTheIndex) { expect_ranks_of_all_indexes(); }

#ifdef TAQUIN_X86
TEST(GroupRanks, AreThoseOfTheIndexOnAvx2) {
    if (!has_avx2()) GTEST_SKIP();
    expect_ranks_of_all_indexes(byte_lanes::ranker_for);
}
#endif

TEST(GroupRanks, AreThoseOfTheIndexInPortableCode) {
    const WithoutVectorCode scope;
    expect_ranks_of_all_indexes();
}

}  // namespace
}  // namespace taquin::testing
