#include "bounds/multi/multi_table.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "bounds/multi/bit_matrix.hpp"
#include "bounds/multi/colouring.hpp"
#include "puzzle/random.hpp"

namespace taquin::multi {
namespace {

Pages build(Shape shape, int home, const MultiTableSpec& spec, int threads = 1) {
    Budget budget;
    return build_multi_table(shape, home, spec, threads, budget).value();
}

/// The turns to the goal's row family for each entry, from a search that takes one family at a time.
std::map<std::uint64_t, int> plain_distances(Shape shape, int goal_row, std::string_view letters) {
    const FamilyGraph graph(shape);
    const Colouring colouring(shape, letters);
    const auto entry = [&](const Family& family) {
        return colouring.entry(family.axis, family.line, colouring.codes(pick(colouring.colours(), family.tiles)));
    };
    std::vector<std::pair<Family, int>> queue{{Family{.line = goal_row}, 0}};
    std::map<std::uint64_t, int> distances{{entry(queue[0].first), 0}};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const auto [family, distance] = queue[head];
        for (int to = 0; to < graph.lines(other(family.axis)); ++to) {
            const Family next = graph.turn(family, to);
            if (distances.try_emplace(entry(next), distance + 1).second) queue.emplace_back(next, distance + 1);
        }
    }
    return distances;
}

TEST(FamilyGraph, ABoardJoinsItsTwoFamilies) {
    Random random(1);
    for (const Shape shape : {Shape{2, 2}, Shape{8, 2}, Shape{2, 8}, Shape{5, 3}, Shape{4, 4}}) {
        const FamilyGraph graph(shape);
        for (int home = 0; home < shape.cells(); ++home) {
            EXPECT_EQ(graph.family(Position::goal(shape, home), row_axis).tiles, in_order);
            const Position position = random_position(shape, home, random);
            const Family by_rows = graph.family(position, row_axis);
            const Family by_columns = graph.family(position, column_axis);
            EXPECT_EQ(graph.turn(by_columns, by_rows.line).tiles, by_rows.tiles);
            for (const Move move : all_moves) {
                const Family& family = is_vertical(move) ? by_columns : by_rows;
                for (Position moved = position; moved.apply(move);) {
                    EXPECT_EQ(graph.family(moved, family.axis).tiles, family.tiles);
                }
            }
        }
    }
}

TEST(BitMatrix, TransposesAndReordersAnySize) {
    Random random(2);
    for (const MatrixSize size : {MatrixSize{1, 1}, {64, 64}, {35, 560}, {130, 65}, {300, 3}}) {
        const auto permutation = [&](std::uint32_t count) {
            std::vector<std::uint16_t> ranks(count);
            for (std::uint32_t i = 0; i < count; ++i) ranks[i] = static_cast<std::uint16_t>(i);
            random.shuffle(std::span(ranks));
            return ranks;
        };
        const std::vector<std::uint16_t> gather = permutation(size.rows);
        const std::vector<std::uint16_t> scatter = permutation(size.cols);
        std::vector<std::uint64_t> source(size.words());
        std::vector<std::uint64_t> expected(size.transposed().words());
        for (std::uint32_t i = 0; i < size.rows; ++i) {
            for (std::uint32_t j = 0; j < size.cols; ++j) {
                const std::uint64_t bit = random.next() & 1;
                source[gather[i] * size.row_words() + j / 64] |= bit << (j % 64);
                expected[scatter[j] * size.transposed().row_words() + i / 64] |= bit << (i % 64);
            }
        }
        std::vector<std::uint64_t> target(expected.size());
        BitSquares squares;
        or_transposed(source.data(), size, gather.data(), scatter.data(), target.data(), squares);
        EXPECT_EQ(target, expected) << size.rows << 'x' << size.cols;
    }
}

TEST(MultiTable, HoldsBitOneOfEachDistance) {
    struct Case {
        Shape shape;
        int home;
        std::string pattern;
    };
    for (const auto& [shape, home, pattern] : {Case{{3, 3}, 4, "habcdefgg"}, Case{{4, 3}, 1, "vaaabeeeefff"},
                                               Case{{5, 2}, 2, "haeeffgghh"}, Case{{4, 4}, 5, "heeffeeffeeffeef"}}) {
        const MultiTableSpec spec = multi_table_spec(shape, pattern);
        const Pages table = build(shape, home, spec);
        ASSERT_EQ(table.size(), spec.bytes);
        const auto distances = spec.transposed()
                                   ? plain_distances({shape.cols, shape.rows}, home % shape.cols, spec.letters())
                                   : plain_distances(shape, home / shape.cols, spec.letters());
        const Colouring::Sizes sizes = Colouring::sizes(spec.letters());
        EXPECT_EQ(distances.size(), (shape.rows + shape.cols) * sizes.masks * sizes.first * sizes.second);

        std::vector<std::uint64_t> expected(spec.bytes / 8);
        for (const auto& [entry, distance] : distances) {
            expected.at(entry / 64) |= static_cast<std::uint64_t>(distance >> 1 & 1) << (entry % 64);
        }
        EXPECT_TRUE(std::ranges::equal(table.as<std::uint64_t>(), expected)) << pattern;
    }
}

TEST(MultiTable, IsTheSameOnTwoThreadsAndShowsAFlippedBit) {
    const Shape shape{4, 3};
    const MultiTableSpec spec = multi_table_levels(shape, 1).back().back();
    Pages table = build(shape, 1, spec, 2);
    EXPECT_EQ(multi_table_flaw(shape, 1, spec, table, 1), "");
    table.as<std::uint64_t>()[100] ^= 8;
    EXPECT_EQ(multi_table_flaw(shape, 1, spec, table, 1), "entry 6403 does not match its distance from the goal");
    EXPECT_NE(multi_table_flaw(shape, 1, spec, Pages(8), 1), "");
}

TEST(MultiTable, BuildingEndsWithTheBudget) {
    Budget whole;
    Budget spent(whole, 0);
    EXPECT_FALSE(build_multi_table({4, 4}, 0, multi_table_levels({4, 4}, 0).back().front(), 1, spent));
}

TEST(MultiTable, LevelsGrowAndFitInAGibibyte) {
    for (const Shape shape : {Shape{6, 2}, Shape{4, 3}, Shape{7, 2}, Shape{5, 3}, Shape{8, 2}, Shape{4, 4}}) {
        for (const int home : {0, 1, shape.cols + 1}) {
            std::uint64_t previous = 0;
            std::set<std::string> patterns;
            for (const auto& level : multi_table_levels(shape, home)) {
                std::uint64_t bytes = 0;
                for (const MultiTableSpec& spec : level) {
                    EXPECT_LT(bytes + spec.build_bytes, std::uint64_t{1} << 30);
                    EXPECT_TRUE(patterns.insert(spec.pattern).second);
                    bytes += spec.bytes;
                }
                EXPECT_GT(bytes, previous);
                previous = bytes;
            }
        }
    }
}

}  // namespace
}  // namespace taquin::multi
