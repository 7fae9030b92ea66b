#include "bounds/multi/multi_table.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <span>

#include "bounds/multi/bit_matrix.hpp"
#include "bounds/multi/block_links.hpp"
#include "platform/cpu.hpp"
#include "platform/threads.hpp"

namespace taquin {

namespace multi {
namespace {

Shape oriented(Shape shape, const MultiTableSpec& spec) {
    return spec.transposed() ? Shape{shape.cols, shape.rows} : shape;
}

MatrixSize block_size(const Colouring::Sizes& sizes, Axis axis) {
    const MatrixSize by_rows{static_cast<std::uint32_t>(sizes.first), static_cast<std::uint32_t>(sizes.second)};
    return axis == row_axis ? by_rows : by_rows.transposed();
}

std::uint64_t reached_bytes(Shape shape, const Colouring::Sizes& sizes, Axis axis) {
    return (axis == row_axis ? shape.rows : shape.cols) * sizes.masks * block_size(sizes, axis).words() * 8;
}

/// Breadth-first search on whole blocks. Layers alternate between the axes, and each block of a layer collects what
/// its neighbours have reached, so no two threads write the same word.
class Builder {
public:
    Builder(const FamilyGraph& graph, const Colouring& colouring, const Colouring::Sizes& sizes,
            const BlockLinks& links)
        : graph_(graph),
          colouring_(colouring),
          sizes_(sizes),
          links_(links),
          table_(sizes.bytes(graph.shape())),
          reached_{Pages(reached_bytes(graph.shape(), sizes, row_axis)),
                   Pages(reached_bytes(graph.shape(), sizes, column_axis))},
          blocks_(end_block(column_axis)) {}

    std::optional<Pages> build(int goal_row, int threads, Budget& budget) {
        reach_goal(goal_row);
        for (int distance = 1;; ++distance) {
            const Axis axis = distance % 2 == 0 ? row_axis : column_axis;
            const std::uint32_t first = first_block(axis);
            const auto chunk = static_cast<std::uint32_t>(words_per_chunk / block_size(sizes_, axis).words() + 1);
            std::atomic<std::uint64_t> found = 0;
            parallel_for(threads, (end_block(axis) - first + chunk - 1) / chunk, [&](std::size_t index, int) {
                if (budget.exhausted()) return;
                const auto begin = static_cast<std::uint32_t>(first + index * chunk);
                const std::uint32_t end = std::min(begin + chunk, end_block(axis));
                found += with_best_instructions([&] { return advance(axis, begin, end, distance); });
            });
            if (budget.exhausted()) return {};
            if (found == 0) return std::move(table_);
            // A guess: layers cost about the same, and there are two or three for each tile.
            budget.report_fraction(std::min(0.99, distance / (2.2 * graph_.tiles())));
        }
    }

private:
    static constexpr std::size_t words_per_chunk = 1 << 15;

    struct Block {
        std::uint32_t reached = 0;
        /// The distance of the last entries reached.
        int distance = -1;
    };

    std::uint32_t first_block(Axis axis) const { return colouring_.block(axis, 0, 0); }
    std::uint32_t end_block(Axis axis) const { return colouring_.block(axis, graph_.lines(axis), 0); }

    std::uint64_t* reached(Axis axis, std::uint32_t block) {
        return &reached_[axis].as<std::uint64_t>()[(block - first_block(axis)) * block_size(sizes_, axis).words()];
    }

    void reach_goal(int row) {
        const ColourCodes goal = colouring_.codes(colouring_.colours());
        const std::uint32_t block = colouring_.block(row_axis, row, colouring_.masks().rank(goal.mask));
        const std::uint32_t first = colouring_.first().rank(goal.first);
        const std::uint32_t second = colouring_.second().rank(goal.second);
        const std::uint32_t word = first * block_size(sizes_, row_axis).row_words() + second / 64;
        reached(row_axis, block)[word] = std::uint64_t{1} << (second % 64);
        blocks_[block] = {1, 0};
    }

    /// Returns how many entries of these blocks are at this distance.
    std::uint64_t advance(Axis axis, std::uint32_t begin, std::uint32_t end, int distance) {
        const MatrixSize size = block_size(sizes_, axis);
        std::vector<std::uint64_t> near(size.words());
        BitSquares squares;
        std::uint64_t found = 0;
        for (std::uint32_t block = begin; block < end; ++block) {
            if (block + 1 < end) {
                for_each_source(axis, block + 1, distance,
                                [&](const auto* source, const auto* gather, const auto* scatter) {
                                    prefetch_all(std::span(source, size.transposed().words()));
                                    prefetch_all(std::span(gather, size.cols));
                                    prefetch_all(std::span(scatter, size.rows));
                                });
            }
            bool has_source = false;
            for_each_source(axis, block, distance, [&](const auto* source, const auto* gather, const auto* scatter) {
                or_transposed(source, size.transposed(), gather, scatter, near.data(), squares);
                has_source = true;
            });
            if (has_source) found += record(axis, block, distance, near);
        }
        return found;
    }

    /// Visits the neighbours that may add to a block.
    template <class Visit>
    void for_each_source(Axis axis, std::uint32_t block, int distance, Visit visit) {
        if (blocks_[block].reached == sizes_.first * sizes_.second) return;
        for (int to = 0; to < graph_.lines(other(axis)); ++to) {
            const BlockLinks::Link& link = links_.link(block, to);
            if (blocks_[link.block].distance != distance - 1) continue;
            visit(reached(other(axis), link.block), links_.ranks(axis == row_axis ? link.second : link.first),
                  links_.ranks(axis == row_axis ? link.first : link.second));
        }
    }

    template <class T>
    static void prefetch_all(std::span<T> items) {
        for (std::size_t i = 0; i < items.size(); i += 64 / sizeof(T)) prefetch(&items[i]);
    }

    /// Gives this distance to the entries of `near` that have none, and clears `near`. Returns their number.
    std::uint32_t record(Axis axis, std::uint32_t block, int distance, std::span<std::uint64_t> near) {
        std::uint64_t* const old = reached(axis, block);
        std::uint32_t found = 0;
        for (std::size_t word = 0; word < near.size(); ++word) {
            near[word] &= ~old[word];
            old[word] |= near[word];
            found += std::popcount(near[word]);
        }
        if (found == 0) return 0;
        blocks_[block] = {blocks_[block].reached + found, distance};
        if ((distance & 2) != 0) set_entries(block, block_size(sizes_, axis), near);
        std::ranges::fill(near, 0);
        return found;
    }

    /// In the table, rows follow one another without padding.
    void set_entries(std::uint32_t block, MatrixSize size, std::span<const std::uint64_t> entries) {
        const auto words = table_.as<std::uint64_t>().subspan(colouring_.first_entry(block) / 64, sizes_.block_words());
        for (std::uint32_t x = 0; x < size.row_words(); ++x) {
            for (std::uint32_t row = 0; row < size.rows; ++row) {
                const std::uint64_t bits = entries[row * size.row_words() + x];
                const std::uint32_t entry = row * size.cols + x * 64;
                words[entry / 64] |= bits << (entry % 64);
                if (entry / 64 + 1 < words.size()) words[entry / 64 + 1] |= bits >> 1 >> (63 - entry % 64);
            }
        }
    }

    const FamilyGraph& graph_;
    const Colouring& colouring_;
    Colouring::Sizes sizes_;
    const BlockLinks& links_;
    Pages table_;
    std::array<Pages, 2> reached_;
    std::vector<Block> blocks_;
};

}  // namespace
}  // namespace multi

MultiTableSpec multi_table_spec(Shape shape, std::string pattern) {
    using namespace multi;
    MultiTableSpec spec{std::move(pattern)};
    shape = oriented(shape, spec);
    const Colouring::Sizes sizes = Colouring::sizes(spec.letters());
    spec.bytes = sizes.bytes(shape);
    spec.build_bytes = spec.bytes + reached_bytes(shape, sizes, row_axis) + reached_bytes(shape, sizes, column_axis) +
                       BlockLinks::bytes(shape, spec.letters());

    constexpr double seconds_per_link = 2e-6;
    constexpr double seconds_per_square = 4e-6;
    const std::uint32_t squares = block_size(sizes, row_axis).row_words() * block_size(sizes, column_axis).row_words();
    spec.build_seconds =
        static_cast<double>(sizes.masks * shape.cells()) * (seconds_per_link + squares * seconds_per_square);
    return spec;
}

std::optional<Pages> build_multi_table(Shape shape, int home, const MultiTableSpec& spec, int threads, Budget& budget) {
    using namespace multi;
    const FamilyGraph graph(oriented(shape, spec));
    const Colouring colouring(graph.shape(), spec.letters());
    const std::optional<BlockLinks> links = BlockLinks::make(graph, colouring, budget);
    if (!links) return {};
    const int goal_row = spec.transposed() ? home % shape.cols : home / shape.cols;
    return Builder(graph, colouring, Colouring::sizes(spec.letters()), *links).build(goal_row, threads, budget);
}

std::string multi_table_flaw(Shape shape, int home, const MultiTableSpec& spec, const Pages& table, int threads) {
    if (table.size() != spec.bytes) {
        return "it has " + std::to_string(table.size()) + " bytes instead of " + std::to_string(spec.bytes);
    }
    // One bit has no invariant that its neighbours could confirm: only the search knows the distances.
    Budget unlimited;
    const Pages sound = *build_multi_table(shape, home, spec, threads, unlimited);
    const auto words = table.as<std::uint64_t>();
    const auto [found, expected] = std::ranges::mismatch(words, sound.as<std::uint64_t>());
    if (found == words.end()) return {};
    const auto entry = static_cast<std::uint64_t>(found - words.begin()) * 64 + std::countr_zero(*found ^ *expected);
    return "entry " + std::to_string(entry) + " does not match its distance from the goal";
}

}  // namespace taquin
