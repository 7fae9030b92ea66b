#include "textbook/board_index.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <string_view>

namespace taquin::textbook {

namespace {

constexpr std::uint64_t first_slots = 1024;
constexpr std::uint64_t max_slots = std::uint64_t{1} << 32;

std::uint32_t hash_of(std::span<const std::uint8_t> tiles) {
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(tiles.data()), tiles.size()});
}

}  // namespace

BoardIndex::BoardIndex(int cells) : cells_(cells), slots_(first_slots * sizeof(Id)) {}

BoardIndex::Id BoardIndex::find_or_add(const TileBoard& board) {
    const std::span<const std::uint8_t> tiles = board.tiles();
    const std::span<Id> slots = slots_.as<Id>();
    const std::uint32_t hash = hash_of(tiles);
    for (std::size_t slot = hash;; ++slot) {
        Id& stored = slots[slot & (slots.size() - 1)];
        if (stored == 0) {
            tiles_.insert(tiles_.end(), tiles.begin(), tiles.end());
            hashes_.push_back(hash);
            stored = static_cast<Id>(hashes_.size());
            return stored - 1;
        }
        const Id id = stored - 1;
        if (hashes_[id] == hash && std::equal(tiles.begin(), tiles.end(), tiles_of(id))) return id;
    }
}

bool BoardIndex::make_room(Meter& meter) {
    if (!crowded()) return true;
    const std::uint64_t bytes = std::uint64_t{2} * slots_.size();
    if (bytes > max_slots * sizeof(Id)) return false;
    slots_ = {};
    slots_ = Pages(bytes);
    const std::span<Id> slots = slots_.as<Id>();
    for (Id id = 0; id < hashes_.size(); ++id) {
        if (!meter.may_go_on_at(id)) return false;
        std::size_t slot = hashes_[id];
        while (slots[slot & (slots.size() - 1)] != 0) ++slot;
        slots[slot & (slots.size() - 1)] = id + 1;
    }
    return true;
}

}  // namespace taquin::textbook
