#include "engines/cuda/card_tables.hpp"

namespace taquin::cuda {

CardTables::CardTables(Card& card, const SearchTables& tables)
    : card_(card),
      views_(tables.views),
      shape_(views_.sources.front().table.index->shape()),
      home_(views_.sources.front().table.home) {
    Tables described{.slots_of = views_.slots_of, .automaton = copy(tables.automaton->as<AutomatonState>())};
    for (std::size_t slot = 0; slot < views_.sources.size(); ++slot)
        described.groups[slot] = describe(views_.sources[slot], views_.views_of[slot]);
    for (int cell = 0; cell < shape_.cells(); ++cell) {
        described.codes[cell] = code(cell);
        if (cell != home_) described.tiles[place_of(cell)] = views_.tiles[cell];
    }
    for (Word tiles = 1, orders = 1; tiles < described.orders_of_others.size(); orders *= tiles++)
        described.orders_of_others[tiles] = orders;
    on_card_ = copy(std::span<const Tables>(&described, 1));
}

template <class T>
const T* CardTables::copy(std::span<const T> array) {
    std::shared_ptr<void>& copied = copies_[array.data()];
    if (!copied) {
        copied = card_.allocate(array.size_bytes());
        card_.write(copied.get(), array.data(), array.size_bytes());
    }
    return static_cast<const T*>(copied.get());
}

Group CardTables::describe(const Views::Source& source, ViewSet views) {
    const GroupIndex& index = *source.table.index;
    Group group{.lookup = index.lookup(), .bits = copy(source.table.bits->as<std::uint8_t>()), .views = views};
    group.lookup.low_rank = copy(index.low_ranks());
    group.lookup.high_rank = copy(index.high_ranks());
    group.lookup.regions = copy(index.regions());

    CellMask rest = source.table.group;
    for (int nth = 0; nth < max_group_tiles; ++nth) {
        const Word place = place_of(source.symmetry.inverse()(shape_, std::countr_zero(rest)));
        if (nth + index.tiles() >= max_group_tiles) rest &= rest - 1;
        const Word byte = nth % 4;
        const std::array<Word, 3> choices{place % 8, place < 8 ? byte : byte + 4, place < 16 ? byte : byte + 4};
        for (std::size_t round = 0; round < choices.size(); ++round) group.choices[round] |= choices[round] << 4 * nth;
    }

    const Word origin = source.symmetry(shape_, 0);
    group.origin = origin * every_byte;
    group.per_code = source.symmetry(shape_, 1) - origin;
    group.per_row = source.symmetry(shape_, shape_.cols) - origin - 8 * group.per_code;
    return group;
}

Node CardTables::convert(const PatternNode& node) const {
    Node converted{.trail = node.trail,
                   .distance_low = node.distance_low,
                   .distance_high = node.distance_high,
                   .edge = node.edge,
                   .moves_left = node.moves_left};
    converted.cells.fill(no_code * every_byte);
    for (int cell = 0; cell < shape_.cells(); ++cell) {
        if (cell == node.edge.cell()) continue;
        const int place = place_of(node.tiles[cell]);
        converted.cells[place / 4] ^= (no_code ^ code(cell)) << 8 * (place % 4);
    }
    for (int view = 0; view < Views::max_views; ++view) {
        const Word slack = std::min(node.slack[view], most_kept_slack + 2);
        for (std::size_t bit = 0; bit < converted.slack.size(); ++bit)
            converted.slack[bit] |= (slack >> bit & 1) << view;
    }
    return converted;
}

}  // namespace taquin::cuda
