#include "textbook/group_table.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

namespace taquin::textbook {

namespace {

using Cells = std::uint64_t;

constexpr Cells bit(int cell) { return Cells{1} << cell; }

/// Finds the cells that the blank can reach without moving a tile of the group.
class Regions {
public:
    explicit Regions(Shape shape) : cols_(shape.rows > 1 ? shape.cols : 0) {
        for (int cell = 0; cell < shape.cells(); ++cell) {
            all_ |= bit(cell);
            if (cell % shape.cols > 0) with_left_neighbour_ |= bit(cell);
        }
    }

    Cells around(int blank, Cells occupied) const {
        Cells region = bit(blank);
        for (Cells before = 0; region != before;) {
            before = region;
            region |= (before << cols_) | (before >> cols_) | ((before << 1) & with_left_neighbour_) |
                      ((before & with_left_neighbour_) >> 1);
            region &= all_ & ~occupied;
        }
        return region;
    }

private:
    int cols_;
    Cells all_ = 0;
    Cells with_left_neighbour_ = 0;
};

/// Calls `work` with a zero of the narrowest type that has a bit for each cell.
template <class Work>
auto with_mask_type(Shape shape, Work work) {
    if (shape.cells() <= 16) return work(std::uint16_t{});
    if (shape.cells() <= 32) return work(std::uint32_t{});
    return work(std::uint64_t{});
}

}  // namespace

std::uint64_t GroupTable::entries(Shape shape, std::size_t tiles) {
    std::uint64_t count = 1;
    for (std::size_t placed = 0; placed < tiles; ++placed)
        count = std::min(countless, count * (shape.cells() - placed));
    return count;
}

std::uint64_t GroupTable::scratch_bytes(Shape shape, std::size_t tiles) {
    const std::uint64_t count = entries(shape, tiles);
    return count * with_mask_type(shape, [](auto mask) { return sizeof(mask); }) + count / 4;
}

GroupTable::GroupTable(Shape shape, int home, Group group)
    : shape_(shape), home_(home), group_(std::move(group)), distances_(entries(shape, group_.size())) {}

std::shared_ptr<const GroupTable> GroupTable::build(Shape shape, int home, const Group& group, Budget& budget) {
    GroupTable table(shape, home, group);
    budget.begin_stage(Progress::Stage::building_tables);
    const bool done = with_mask_type(shape, [&](auto mask) { return table.fill<decltype(mask)>(budget); });
    budget.begin_stage(Progress::Stage::proving);
    return done ? std::make_shared<const GroupTable>(std::move(table)) : nullptr;
}

GroupTable::Placement GroupTable::placement(std::size_t index) const {
    Placement cells{};
    for (std::size_t member = group_.size(); member-- > 0;) {
        const std::size_t radix = shape_.cells() - member;
        cells[member] = index % radix;
        index /= radix;
        for (std::size_t later = member + 1; later < group_.size(); ++later) {
            cells[later] += cells[later] >= cells[member] ? 1 : 0;
        }
    }
    return cells;
}

// Breadth-first from the goal, over placements and the blank's regions in them. A placement gets its distance from
// the first of its regions to be reached. Its parity fixes that of the depth, so it never changes in its own layer.
template <class Mask>
bool GroupTable::fill(Budget& budget) {
    const std::span<std::uint8_t> distances = distances_.as<std::uint8_t>();
    Pages reached_pages(std::uint64_t{distances.size()} * sizeof(Mask));
    const std::span<Mask> reached = reached_pages.as<Mask>();
    std::vector<std::uint64_t> layer(distances.size() / 64 + 1);
    std::vector<std::uint64_t> next_layer(layer.size());
    const Regions regions(shape_);
    const Neighbours neighbours(shape_);
    std::size_t filled = 0;
    int depth = 0;

    const auto occupied_by = [&](const Placement& cells) {
        Cells occupied = 0;
        for (std::size_t member = 0; member < group_.size(); ++member) occupied |= bit(cells[member]);
        return occupied;
    };
    const auto reach = [&](const Placement& cells, int blank) {
        const std::size_t entry = index(cells);
        if ((reached[entry] & bit(blank)) != 0) return;
        if (reached[entry] == 0) {
            // Too small a value is still a bound.
            distances[entry] = std::min(depth, 255);
            ++filled;
        }
        reached[entry] |= regions.around(blank, occupied_by(cells));
        next_layer[entry / 64] |= bit(entry % 64);
    };
    const auto expand = [&](std::size_t entry) {
        Placement cells = placement(entry);
        for (std::size_t member = 0; member < group_.size(); ++member) {
            const int from = cells[member];
            for (const Move move : all_moves) {
                const int to = neighbours(from, move);
                if (to == no_cell || (reached[entry] & bit(to)) == 0) continue;
                cells[member] = to;
                reach(cells, from);
            }
            cells[member] = from;
        }
    };

    Placement goal{};
    std::ranges::copy(group_, goal.begin());
    reach(goal, home_);
    while (std::ranges::any_of(next_layer, [](std::uint64_t word) { return word != 0; })) {
        layer.swap(next_layer);
        ++depth;
        for (std::size_t word = 0; word < layer.size(); ++word) {
            if (word % 256 == 0) {
                budget.report_fraction(static_cast<double>(filled) / static_cast<double>(distances.size()));
                if (!budget.has_time()) return false;
            }
            for (; layer[word] != 0; layer[word] &= layer[word] - 1) expand(word * 64 + std::countr_zero(layer[word]));
        }
    }
    return true;
}

}  // namespace taquin::textbook
