#include "engines/patterns/views.hpp"

#include <algorithm>
#include <cassert>

namespace taquin {

Views::Views(const Catalogue& catalogue, std::span<const PatternTable> tables)
    : count(static_cast<int>(catalogue.size())) {
    add_slots(catalogue, tables);
    assert(count <= max_views && slots.size() <= max_slots);
    for (int view = 0; view < count; ++view) {
        for (const CellMask group : catalogue[view]) {
            const auto slot = std::ranges::find(sources, group, &Source::group) - sources.begin();
            views_of[slot] |= ViewSet{1} << view;
            for (unsigned byte = 0; byte < 256; ++byte)
                slots_of.by_byte[view / 8][byte] |= (byte >> view % 8 & 1) << slot;
        }
    }
    describe_tiles(tables.front().index->shape());
}

void Views::add_slots(const Catalogue& catalogue, std::span<const PatternTable> tables) {
    const Shape shape = tables.front().index->shape();
    const std::vector<Symmetry> symmetries = symmetries_keeping(shape, tables.front().home);
    for (const Symmetry symmetry : symmetries) list_steps(shape, symmetry);
    for (const CellMask group : groups_of(catalogue)) {
        for (std::size_t number = 0;; ++number) {
            const CellMask seen = image(shape, symmetries.at(number), group);
            const auto table = std::ranges::find(tables, seen, &PatternTable::group);
            if (table == tables.end()) continue;
            first_step.at(slots.size()) = number * Edge::steps;
            slots.push_back({table->index->lookup(), table->bits->as<std::uint8_t>().data()});
            sources.push_back({*table, symmetries[number], group});
            break;
        }
    }
}

void Views::list_steps(Shape shape, Symmetry symmetry) {
    const std::size_t first = steps.size();
    steps.resize(first + Edge::steps);
    for (int blank = 0; blank < shape.cells(); ++blank) {
        for (const Move move : all_moves) {
            const int next = neighbour(shape, blank, move);
            if (next == no_cell) continue;
            const std::uint8_t from = symmetry(shape, next);
            const std::uint8_t to = symmetry(shape, blank);
            const std::uint8_t before = to < from ? from - 1 : from;
            steps[first + Edge(0, 0, next, move).step()] = {cell_bit(from) | cell_bit(to), from, to, before};
        }
    }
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
