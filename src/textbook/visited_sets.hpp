#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "platform/pages.hpp"
#include "puzzle/permutation.hpp"
#include "puzzle/random.hpp"

namespace taquin::textbook {

/// A board at four bits a cell, the first cell lowest. It is never 0.
using Key = std::uint64_t;
inline constexpr int max_key_cells = 16;

constexpr Key key_tile(Key key, int cell) { return (key >> (4 * cell)) & 15U; }

// Four ways to remember which boards were seen. `insert` returns whether a key is new. The hash tables have a power of
// two of slots, which the caller keeps from filling up, and count as a probe each slot or list entry that they look at.

/// Each slot begins a linked list of the keys that hash to it.
class ChainedSet {
public:
    static constexpr bool hashed = true;
    static std::uint64_t bytes(Shape /*shape*/, std::uint64_t slots) { return slots * (sizeof(Link) + sizeof(Entry)); }

    ChainedSet(Shape /*shape*/, std::uint64_t slots) : heads_(slots * sizeof(Link)), entries_(slots * sizeof(Entry)) {}

    bool insert(Key key, std::uint64_t& probes) {
        const std::span<Link> heads = heads_.as<Link>();
        const std::span<Entry> entries = entries_.as<Entry>();
        Link& head = heads[Random::mix(key) & (heads.size() - 1)];
        if (head == end) ++probes;
        for (Link link = head; link != end; link = entries[link].next) {
            ++probes;
            if (entries[link].key == key) return false;
        }
        entries[++last_] = {key, head};
        head = last_;
        return true;
    }

private:
    using Link = std::uint32_t;
    static constexpr Link end = 0;
    struct Entry {
        Key key;
        Link next;
    };

    Pages heads_;
    Pages entries_;
    Link last_ = end;
};

enum class Probing { linear, double_hashing };

/// Keys lie in the slots themselves. One whose slot is taken steps on, by one or by a second hash.
template <Probing probing>
class OpenSet {
public:
    static constexpr bool hashed = true;
    static std::uint64_t bytes(Shape /*shape*/, std::uint64_t slots) { return slots * sizeof(Key); }

    OpenSet(Shape shape, std::uint64_t slots) : keys_(bytes(shape, slots)) {}

    bool insert(Key key, std::uint64_t& probes) {
        const std::span<Key> keys = keys_.as<Key>();
        const std::uint64_t hash = Random::mix(key);
        // An odd step visits every slot.
        const std::uint64_t step = probing == Probing::linear ? 1 : (hash >> 32) | 1U;
        for (std::uint64_t slot = hash;; slot += step) {
            ++probes;
            Key& stored = keys[slot & (keys.size() - 1)];
            if (stored == key) return false;
            if (stored == 0) {
                stored = key;
                return true;
            }
        }
    }

private:
    Pages keys_;
};

/// A bit for each of the N! orders: the rank is a hash without collisions.
class RankSet {
public:
    static constexpr bool hashed = false;
    static std::uint64_t bytes(Shape shape, std::uint64_t /*slots*/) { return (factorials[shape.cells()] + 7) / 8; }

    RankSet(Shape shape, std::uint64_t slots) : cells_(shape.cells()), bits_(bytes(shape, slots)) {}

    bool insert(Key key, std::uint64_t& /*probes*/) {
        std::array<std::uint8_t, max_key_cells> tiles{};
        for (int cell = 0; cell < cells_; ++cell) tiles[cell] = key_tile(key, cell);
        const std::uint64_t rank = permutation_rank(std::span(tiles).first(cells_));
        std::uint8_t& byte = bits_.as<std::uint8_t>()[rank / 8];
        const unsigned bit = 1U << (rank % 8);
        const bool is_new = (byte & bit) == 0;
        byte |= bit;
        return is_new;
    }

private:
    int cells_;
    Pages bits_;
};

}  // namespace taquin::textbook
