#include "engines/patterns/views.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

namespace taquin {

Views::Views(const Catalogue& catalogue, std::span<const PatternTable> tables)
    : count(static_cast<int>(catalogue.size())), home(tables.front().home) {
    add_slots(catalogue, tables);
    assert(count <= max_views && slots.size() <= max_slots);
    for (int view = 0; view < count; ++view) {
        for (const CellMask group : catalogue[view]) {
            const auto slot = std::ranges::find(sources, group, &Source::group) - sources.begin();
            views_of[slot] |= ViewSet{1} << view;
            slots_in[view] |= SlotSet{1} << slot;
            slots_of.link(view, static_cast<int>(slot));
            views_with.link(static_cast<int>(slot), view);
        }
    }
    describe_tiles(tables.front().index->shape());
}

void Views::add_slots(const Catalogue& catalogue, std::span<const PatternTable> tables) {
    const Shape shape = tables.front().index->shape();
    const std::vector<Symmetry> symmetries = symmetries_keeping(shape, home);
    for (const Symmetry symmetry : symmetries) {
        TileCells& cells = images.emplace_back();
        cells.fill(no_tile);
        for (int cell = 0; cell < shape.cells(); ++cell) cells[cell] = symmetry(shape, cell);
    }
    for (const CellMask group : groups_of(catalogue)) {
        for (std::size_t number = 0;; ++number) {
            const CellMask seen = image(shape, symmetries.at(number), group);
            const auto table = std::ranges::find(tables, seen, &PatternTable::group);
            if (table == tables.end()) continue;
            add_slot({*table, symmetries[number], group}, number);
            break;
        }
    }
}

void Views::add_slot(const Source& source, std::size_t image_number) {
    const GroupIndex& index = *source.table.index;
    const std::size_t slot = sources.size();
    sources.push_back(source);
    slots.push_back({index.lookup(), source.table.bits->as<std::uint32_t>().data()});
    const auto address = static_cast<std::uint64_t>(reinterpret_cast<std::uintptr_t>(slots.back().bits));
    columns.regions.at(slot) = index.lookup().regions;
    columns.layout_bits[slot] = index.lookup().layout_bits;
    columns.padded_layouts[slot] = index.lookup().padded_layouts;
    columns.region_width[slot] = index.lookup().region_width;
    columns.bits_low[slot] = address;
    columns.bits_high[slot] = address >> 32;
    largest = std::max(largest, index.tiles());
    size_of.at(slot) = index.tiles();
    image_of[slot] = image_number;
    members[slot].fill(no_tile);
    members[slot][max_group_tiles] = home;
    int nth = 0;
    for (CellMask rest = source.table.group; rest != 0; rest &= rest - 1)
        members[slot][nth++] = source.symmetry.inverse()(index.shape(), std::countr_zero(rest));
}

void Views::describe_tiles(Shape shape) {
    for (int goal = 0; goal < shape.cells(); ++goal) {
        Tile& tile = tiles[goal];
        tile.left_out_by = ~ViewSet{0} >> (max_views - count);
        for (std::size_t slot = 0; slot < sources.size(); ++slot) {
            if ((sources[slot].group & cell_bit(goal)) == 0) continue;
            tile.slots |= SlotSet{1} << slot;
            tile.left_out_by &= ~views_of[slot];
        }
        for (const Move move : all_moves) {
            for (int from = 0; from < shape.cells(); ++from) {
                const int to = neighbour(shape, from, opposite(move));
                if (to != no_cell && cell_distance(shape, to, goal) > cell_distance(shape, from, goal))
                    tile.strays_from[static_cast<std::size_t>(move)] |= cell_bit(from);
            }
        }
    }
}

}  // namespace taquin
