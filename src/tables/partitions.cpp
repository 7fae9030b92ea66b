#include "tables/partitions.hpp"

#include <algorithm>
#include <numeric>

#include "tables/measured_partitions.hpp"

namespace taquin {

namespace {

int home_of(const Partition& partition) { return std::countr_one(std::reduce(partition.begin(), partition.end())); }

/// Slides the blank through the drawing to another home, which keeps the groups nearly as compact.
Partition move_home(Shape shape, Partition partition, int home) {
    for (int blank = home_of(partition); blank != home;) {
        const int next = blank / shape.cols < home / shape.cols ? blank + shape.cols : blank + 1;
        for (CellMask& group : partition) {
            if ((group & cell_bit(next)) != 0) group ^= cell_bit(next) | cell_bit(blank);
        }
        blank = next;
    }
    return partition;
}

/// The cells in strips of `width` columns, down one strip and up the next.
std::vector<int> strip_order(Shape shape, int width) {
    std::vector<int> cells(shape.cells());
    std::iota(cells.begin(), cells.end(), 0);
    std::ranges::stable_sort(cells, {}, [&](int cell) {
        const int strip = cell % shape.cols / width;
        return std::pair(strip, strip % 2 == 0 ? cell / shape.cols : -(cell / shape.cols));
    });
    return cells;
}

/// Cuts a line of cells into full groups, and one smaller group at the given place among them.
Partition cut(std::vector<int> cells, int home, int largest, int small_place) {
    std::erase(cells, home);
    const int count = (static_cast<int>(cells.size()) + largest - 1) / largest;
    Partition partition(count);
    auto cell = cells.begin();
    for (int place = 0; place < count; ++place) {
        const int size =
            place == small_place % count ? static_cast<int>(cells.size()) - (count - 1) * largest : largest;
        for (int taken = 0; taken < size; ++taken) partition[place] |= cell_bit(*cell++);
    }
    return partition;
}

}  // namespace

Partition parse_partition(std::string_view drawing) {
    Partition partition;
    int cell = 0;
    for (const char letter : drawing) {
        if (letter == '/') continue;
        if (letter != '.') {
            partition.resize(std::max<std::size_t>(partition.size(), letter - 'a' + 1));
            partition[letter - 'a'] |= cell_bit(cell);
        }
        ++cell;
    }
    return partition;
}

std::string draw_partition(Shape shape, const Partition& partition) {
    std::string drawing;
    for (int cell = 0; cell < shape.cells(); ++cell) {
        if (cell > 0 && cell % shape.cols == 0) drawing += '/';
        const auto group = std::ranges::find_if(partition, [&](CellMask mask) { return (mask & cell_bit(cell)) != 0; });
        drawing += group == partition.end() ? '.' : static_cast<char>('a' + (group - partition.begin()));
    }
    return drawing;
}

std::vector<Partition> choose_partitions(Shape shape, int home, int largest) {
    std::vector<Partition> chosen;
    const auto add = [&](Partition partition) {
        std::ranges::sort(partition);
        if (std::ranges::find(chosen, partition) == chosen.end()) chosen.push_back(std::move(partition));
    };
    // Those measured for this home; failing that, those measured for the corner.
    for (const int measured_home : {home, 0}) {
        for (const MeasuredPartition& measured : measured_partitions) {
            if (measured.shape != shape || measured.largest != largest) continue;
            const Partition partition = parse_partition(measured.drawing);
            if (home_of(partition) == measured_home) add(move_home(shape, partition, home));
        }
        if (!chosen.empty()) break;
    }
    // Then plain strips, across the board and along it.
    for (int small_place = 0; small_place < 3; ++small_place) {
        for (const int width : {shape.cols, shape.cols > 3 ? 2 : 1})
            add(cut(strip_order(shape, width), home, largest, small_place));
    }
    return chosen;
}

}  // namespace taquin
