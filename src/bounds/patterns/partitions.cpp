#include "bounds/patterns/partitions.hpp"

#include <algorithm>
#include <numeric>

#include "bounds/patterns/measured_catalogues.hpp"
#include "puzzle/compact_sort.hpp"

namespace taquin {

namespace {

/// On more than 16 cells, searches are long enough for many partitions once groups have so many tiles.
constexpr int first_rich_size = 6;

/// Slides the blank through the drawing to another home, which keeps the groups nearly as compact.
Partition move_home(Shape shape, Partition partition, int blank, int home) {
    while (blank != home) {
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
    compact_sort(cells, [&](int cell) {
        const int strip = cell % shape.cols / width;
        return std::array{strip, strip % 2 == 0 ? cell / shape.cols : -(cell / shape.cols), cell};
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

/// Adds a partition unless it is there already, or there is no room.
void add(Catalogue& catalogue, Partition partition) {
    compact_sort(partition);
    if (catalogue.size() == max_partitions || std::ranges::find(catalogue, partition) != catalogue.end()) return;
    catalogue.push_back(std::move(partition));
    if (groups_of(catalogue).size() > max_catalogue_groups) catalogue.pop_back();
}

/// A catalogue that was measured for `measured_home`, with all its images, on any home.
Catalogue parse_catalogue(Shape shape, std::string_view drawings, int measured_home, int home) {
    Catalogue drawn;
    const std::size_t length = shape.cells() + shape.rows;
    for (std::size_t start = 0; start < drawings.size(); start += length)
        add(drawn, parse_partition(drawings.substr(start, length - 1)));
    // A lone partition is there to be cheap: on a home without the symmetry, its image would double the tables.
    if (drawn.size() > 1) drawn = with_images(shape, measured_home, drawn);
    Catalogue moved;
    for (const Partition& partition : drawn) add(moved, move_home(shape, partition, measured_home, home));
    return with_images(shape, home, moved);
}

std::vector<Catalogue> measured_for(Shape shape, int measured_home, int home, int largest) {
    std::vector<Catalogue> catalogues;
    for (const MeasuredCatalogue& measured : measured_catalogues) {
        if (measured.shape == shape && measured.home == measured_home && measured.largest == largest)
            catalogues.push_back(parse_catalogue(shape, measured.drawings, measured_home, home));
    }
    return catalogues;
}

}  // namespace

Partition parse_partition(std::string_view drawing) {
    Partition partition;
    int cell = 0;
    for (const char letter : drawing) {
        if (letter == '/') continue;
        if (letter >= 'a') {
            partition.resize(std::max<std::size_t>(partition.size(), letter - 'a' + 1));
            partition[letter - 'a'] |= cell_bit(cell);
        }
        ++cell;
    }
    std::erase(partition, 0);
    return partition;
}

std::string draw_partition(Shape shape, int home, const Partition& partition) {
    std::string drawing;
    for (int cell = 0; cell < shape.cells(); ++cell) {
        if (cell > 0 && cell % shape.cols == 0) drawing += '/';
        const auto group = std::ranges::find_if(partition, [&](CellMask mask) { return (mask & cell_bit(cell)) != 0; });
        const char other = cell == home ? '.' : '-';
        drawing += group == partition.end() ? other : static_cast<char>('a' + (group - partition.begin()));
    }
    return drawing;
}

std::vector<Symmetry> symmetries_keeping(Shape shape, int home) {
    std::vector<Symmetry> kept;
    for (int bits = 0; bits < 8; ++bits) {
        const Symmetry symmetry{(bits & 2) != 0, (bits & 4) != 0, (bits & 1) != 0};
        if (symmetry(shape) == shape && symmetry(shape, home) == home) kept.push_back(symmetry);
    }
    return kept;
}

CellMask image(Shape shape, Symmetry symmetry, CellMask group) {
    CellMask seen = 0;
    for (; group != 0; group &= group - 1) seen |= cell_bit(symmetry(shape, std::countr_zero(group)));
    return seen;
}

Catalogue with_images(Shape shape, int home, const Catalogue& catalogue) {
    Catalogue all;
    for (const Symmetry symmetry : symmetries_keeping(shape, home)) {
        for (Partition partition : catalogue) {
            for (CellMask& group : partition) group = image(shape, symmetry, group);
            add(all, std::move(partition));
        }
    }
    return all;
}

std::vector<CellMask> groups_of(const Catalogue& catalogue) {
    std::vector<CellMask> groups;
    for (const Partition& partition : catalogue) {
        for (const CellMask group : partition) {
            if (std::ranges::find(groups, group) == groups.end()) groups.push_back(group);
        }
    }
    return groups;
}

std::vector<CellMask> table_groups(Shape shape, int home, const Catalogue& catalogue) {
    const std::vector<Symmetry> symmetries = symmetries_keeping(shape, home);
    std::vector<CellMask> groups;
    for (const CellMask group : groups_of(catalogue)) {
        std::vector<CellMask> images(symmetries.size());
        std::ranges::transform(symmetries, images.begin(), [&](Symmetry one) { return image(shape, one, group); });
        if (std::ranges::find_first_of(images, groups) != images.end()) continue;
        // The vector code wants the first view's own tables. Larger catalogues agree on one image, and so share it.
        groups.push_back(catalogue.size() <= 2 ? group : std::ranges::min(images));
    }
    return groups;
}

std::vector<Catalogue> strip_catalogues(Shape shape, int home, int largest) {
    // A second view pays, and a symmetry gives one without more tables. A third only pays in long searches.
    const bool lacks_symmetry = symmetries_keeping(shape, home).size() == 1;
    const std::size_t most = shape.cells() > 16 && largest >= first_rich_size ? 3
                             : lacks_symmetry && largest == max_group_tiles   ? 2
                                                                              : 1;
    std::vector<Catalogue> catalogues;
    Catalogue strips;
    for (int small_place = 0; small_place < 3; ++small_place) {
        for (const int width : {shape.cols, shape.cols > 3 ? 2 : 1}) {
            add(strips, cut(strip_order(shape, width), home, largest, small_place));
            if (strips.size() > catalogues.size() && strips.size() <= most)
                catalogues.push_back(with_images(shape, home, strips));
        }
    }
    return catalogues;
}

std::vector<Catalogue> choose_catalogues(Shape shape, int home, int largest) {
    // Those measured for this home; failing that, those measured for the corner.
    std::vector<Catalogue> measured = measured_for(shape, home, home, largest);
    if (measured.empty()) measured = measured_for(shape, 0, home, largest);
    std::vector<Catalogue> strips = strip_catalogues(shape, home, largest);

    if (shape.cells() <= 16 || largest <= first_rich_size) {
        if (measured.empty()) return strips;
        // Strips lead up to a catalogue that costs much more.
        const auto tables = [&](const Catalogue& catalogue) { return table_groups(shape, home, catalogue).size(); };
        std::erase_if(strips, [&](const Catalogue& one) { return 2 * tables(one) > tables(measured.front()); });
        measured.insert(measured.begin(), strips.begin(), strips.end());
    }
    if (!measured.empty()) return measured;
    // Alone, a few strips would be weaker than the many smaller groups before them.
    const Catalogue smaller = choose_catalogues(shape, home, largest - 1).back();
    for (Catalogue& catalogue : strips) {
        for (const Partition& partition : smaller) add(catalogue, partition);
    }
    return strips;
}

}  // namespace taquin
