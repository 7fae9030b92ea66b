#include <algorithm>
#include <atomic>
#include <cstring>

#include "bounds/patterns/pattern_table.hpp"
#include "bounds/patterns/row_rotator.hpp"
#include "platform/cpu.hpp"
#include "platform/threads.hpp"

namespace taquin {

namespace {

/// Breadth-first search by layers, with a row of bits for each layout.
///
/// Layouts alternate between even and odd distances. So a layer only writes rows of one kind and only reads the
/// other, which needs no lock; and it can merge all that its neighbours have seen, which needs no frontier.
class PatternBuilder {
public:
    PatternBuilder(const GroupIndex& index, CellMask group, int home)
        : index_(index),
          group_(group),
          words_(BitBlock::row_words(index.orders())),
          seen_(std::uint64_t{4} * words_ * index.layouts()),
          bits_(std::uint64_t{4} * words_ * index.lookup().padded_layouts),
          seen_count_(index.layouts()),
          grew_(index.layouts()) {
        for (int from = 0; from < index.tiles(); ++from) {
            for (int to = 0; to < index.tiles(); ++to) {
                if (from == to || std::abs(from - to) >= index.shape().cols) continue;
                rotator_of_[from][to] = to == from - 1 ? rotator_of_[to][from] : rotators_.size();
                if (to != from - 1) rotators_.emplace_back(index, from, to);
            }
        }
        const std::uint32_t goal = index.lookup().layout(group, home);
        row(seen_, goal)[0] = 1;
        seen_count_[goal] = 1;
        grew_[goal] = 1;
    }

    std::optional<Pages> build(int threads, Budget& budget) {
        // Large enough to fill the rotators' batches, small enough to share out and to stay near the processor.
        const std::size_t chunk = index_.tiles() == max_group_tiles ? 512 : 2048;
        const std::size_t masks = index_.masks().size();
        const double entries = static_cast<double>(index_.layouts()) * index_.orders();
        std::vector<Workspace> workspaces(threads, Workspace{std::vector<RowRotator::Batch>(rotators_.size())});
        std::atomic<std::uint64_t> reached = 1;
        std::atomic<bool> stopped = false;
        for (std::uint64_t before = 0; before != reached && !stopped;) {
            before = reached;
            ++distance_;
            parallel_for(threads, (masks + chunk - 1) / chunk, [&](std::size_t part, int thread) {
                if (stopped) return;
                const std::size_t end = std::min(masks, (part + 1) * chunk);
                reached += with_best_instructions([&] { return advance(part * chunk, end, workspaces[thread]); });
                budget.report_fraction(static_cast<double>(reached) / entries);
                if (budget.exhausted()) stopped = true;
            });
        }
        if (stopped) return {};
        seen_ = {};
        Pages table(index_.table_bytes());
        parallel_for(threads, index_.lookup().padded_layouts / GroupIndex::line_bits, [&](std::size_t line, int) {
            if (line % 16 == 0 && budget.exhausted()) stopped = true;
            if (!stopped) with_best_instructions([&] { transpose_line(line, table); });
        });
        if (stopped) return {};
        return table;
    }

private:
    struct Workspace {
        std::vector<RowRotator::Batch> batches;
        std::vector<std::uint32_t> scratch;
        std::vector<std::uint32_t> touched;
    };

    std::uint32_t* row(Pages& pages, std::uint32_t layout) const {
        return pages.as<std::uint32_t>().data() + std::size_t{layout} * words_;
    }

    /// Does this layer for a range of masks. Returns how many entries it reached.
    std::uint64_t advance(std::size_t begin, std::size_t end, Workspace& workspace) {
        workspace.touched.clear();
        for (std::size_t number = begin; number < end; ++number) {
            const CellMask mask = index_.masks()[number];
            if (index_.parity(mask, group_) != distance_ % 2) continue;
            for (auto layout = index_.first_layout(number); layout < index_.first_layout(number + 1); ++layout) {
                grew_[layout] = 0;
                if (seen_count_[layout] < index_.orders()) gather(mask, layout, workspace);
            }
        }
        for (std::size_t kind = 0; kind < rotators_.size(); ++kind) {
            rotators_[kind].merge(workspace.batches[kind], workspace.scratch);
        }
        std::uint64_t reached = 0;
        for (const std::uint32_t layout : workspace.touched) {
            const std::uint32_t count = count_bits(row(seen_, layout));
            reached += count - seen_count_[layout];
            grew_[layout] = count != seen_count_[layout] ? 1 : 0;
            seen_count_[layout] = count;
        }
        return reached;
    }

    /// Merges into a layout's row those of its neighbours that grew in the last layer.
    void gather(CellMask mask, std::uint32_t layout, Workspace& workspace) {
        std::array<GroupIndex::Step, 4 * max_group_tiles + 1> steps;
        std::size_t count = 0;
        index_.for_each_step(mask, layout, [&](const GroupIndex::Step& step) {
            steps[count] = step;
            count += grew_[step.layout];
        });
        if (count == 0) return;
        for (const GroupIndex::Step& step : std::span(steps).first(count)) {
            prefetch(row(seen_, step.layout));
            prefetch(row(seen_, step.layout) + std::min(words_, 16U));
        }
        workspace.touched.push_back(layout);
        std::uint32_t* target = row(seen_, layout);
        stamp_unseen(target, row(bits_, layout));
        for (const GroupIndex::Step& step : std::span(steps).first(count)) {
            const std::uint32_t* source = row(seen_, step.layout);
            if (step.from_slot == step.to_slot) {
                std::transform(source, source + words_, target, target, std::bit_or<>());
                continue;
            }
            const std::size_t kind = rotator_of_[step.from_slot][step.to_slot];
            RowRotator::Batch& batch = workspace.batches[kind];
            batch.sources[batch.size] = source;
            batch.targets[batch.size] = target;
            if (++batch.size == RowRotator::rows_at_once) rotators_[kind].merge(batch, workspace.scratch);
        }
    }

    /// Gives every unseen entry this layer's bit: the last one that it gets is then the right one.
    void stamp_unseen(const std::uint32_t* seen, std::uint32_t* bits) const {
        const std::uint32_t stamp = (distance_ & 2) != 0 ? ~0U : 0U;
        std::transform(seen, seen + words_, bits, bits,
                       [stamp](auto was, auto old) { return (old & was) | (stamp & ~was); });
    }

    /// Turns rows by layout into the table's rows by order, for the layouts that share one cache line of each.
    void transpose_line(std::uint32_t line, Pages& table) {
        const std::uint32_t table_words = index_.lookup().padded_layouts / 32;
        BitBlock block{};
        for (std::uint32_t first = 0; first < index_.orders(); first += 32 * BitBlock::lanes) {
            const std::uint32_t orders = std::min(32 * BitBlock::lanes, index_.orders() - first);
            for (auto layout = line * GroupIndex::line_bits; layout < (line + 1) * GroupIndex::line_bits;
                 layout += 32) {
                for (int i = 0; i < BitBlock::height; ++i) block.load(i, row(bits_, layout + i) + first / 32, words_);
                block.transpose();
                std::uint32_t* out = &table.as<std::uint32_t>()[std::size_t{first} * table_words + layout / 32];
                for (std::size_t i = 0; i < orders; ++i) out[i * table_words] = block.rows[i % 32][i / 32];
            }
        }
    }

    std::uint32_t count_bits(const std::uint32_t* words) const {
        std::uint32_t count = words_ % 2 == 0 ? 0 : std::popcount(words[words_ - 1]);
        for (std::uint32_t word = 0; word + 1 < words_; word += 2) {
            std::uint64_t pair = 0;
            std::memcpy(&pair, words + word, sizeof pair);
            count += std::popcount(pair);
        }
        return count;
    }

    const GroupIndex& index_;
    CellMask group_;
    std::uint32_t words_;
    int distance_ = 0;
    Pages seen_;
    Pages bits_;
    std::vector<std::uint16_t> seen_count_;
    std::vector<std::uint8_t> grew_;
    std::vector<RowRotator> rotators_;
    std::array<std::array<std::size_t, max_group_tiles>, max_group_tiles> rotator_of_{};
};

}  // namespace

std::optional<Pages> build_pattern_bits(const GroupIndex& index, CellMask group, int home, int threads,
                                        Budget& budget) {
    return PatternBuilder(index, group, home).build(threads, budget);
}

}  // namespace taquin
