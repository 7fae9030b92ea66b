#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>

#include "platform/pages.hpp"
#include "textbook/meter.hpp"
#include "textbook/tile_board.hpp"

namespace taquin::textbook {

/// Stores boards, and numbers them from 0 in the order of their arrival.
class BoardIndex {
public:
    using Id = std::uint32_t;

    explicit BoardIndex(int cells);

    Id find_or_add(const TileBoard& board);
    void load(Id id, TileBoard& board) const { board.load(tiles_of(id)); }

    /// Makes room for the successors of one board. Returns false, leaving it unusable, if the budget ends first.
    bool make_room(Meter& meter);
    std::uint64_t bytes() const {
        return std::uint64_t{hashes_.size()} * (cells_ + sizeof(std::uint32_t)) + slots_.size();
    }
    /// Its size once `make_room` has run.
    std::uint64_t bytes_with_room() const { return bytes() + (crowded() ? slots_.size() : 0); }

private:
    std::deque<std::uint8_t>::const_iterator tiles_of(Id id) const {
        return tiles_.begin() + static_cast<std::ptrdiff_t>(id) * cells_;
    }
    bool crowded() const { return hashes_.size() >= slots_.as<Id>().size() / 2; }

    int cells_;
    std::deque<std::uint8_t> tiles_;
    std::deque<std::uint32_t> hashes_;
    /// A hash table with linear probing. Each slot holds an id plus one, or 0.
    Pages slots_;
};

}  // namespace taquin::textbook
