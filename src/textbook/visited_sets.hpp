#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <deque>
#include <numeric>
#include <span>
#include <string>
#include <utility>

#include "platform/pages.hpp"
#include "puzzle/permutation.hpp"
#include "puzzle/random.hpp"
#include "taquin/error.hpp"

namespace taquin::textbook {

/// A board at four bits a cell, the first cell lowest. It is never 0.
using Key = std::uint64_t;
inline constexpr Key no_key = 0;
inline constexpr int max_key_cells = 16;
inline constexpr std::uint64_t max_slots = std::uint64_t{1} << 32;

constexpr Key key_tile(Key key, int cell) { return (key >> (4 * cell)) & 15U; }

/// The remainder, which for a power of two needs no division.
constexpr std::uint64_t slot_of(std::uint64_t hash, std::uint64_t slots) {
    return (slots & (slots - 1)) == 0 ? hash & (slots - 1) : hash % slots;
}

struct LookUp {
    bool is_new = false;
    /// Where it began.
    std::uint64_t place = 0;
    /// The slots or list entries that it looked at.
    std::uint64_t probes = 0;
    /// Whether that place held another key.
    bool met_other = false;
};

// Four ways to remember which boards were seen. `bytes` is the size with so many slots and keys.

/// Each slot begins a linked list of the keys that hash to it.
class ChainedSet {
public:
    static constexpr bool hashed = true;
    static std::uint64_t bytes(Shape /*shape*/, std::uint64_t slots, std::uint64_t keys) {
        return slots * sizeof(Link) + keys * sizeof(Entry);
    }

    ChainedSet(Shape /*shape*/, std::uint64_t slots) : heads_(slots * sizeof(Link)) {}

    LookUp insert(Key key) {
        const std::span<Link> heads = heads_.as<Link>();
        const std::uint64_t slot = slot_of(Random::mix(key), heads.size());
        std::uint64_t probes = 0;
        for (Link link = heads[slot]; link != end; link = entries_[link].next) {
            ++probes;
            if (entries_[link].key == key) return {false, slot, probes, probes > 1};
        }
        entries_.push_back({key, heads[slot]});
        heads[slot] = static_cast<Link>(entries_.size() - 1);
        return {true, slot, probes > 0 ? probes : 1, probes > 0};
    }

private:
    using Link = std::uint32_t;
    static constexpr Link end = 0;
    struct Entry {
        Key key;
        Link next;
    };

    Pages heads_;
    /// The first stands for `end`.
    std::deque<Entry> entries_{Entry{}};
};

enum class Probing { linear, double_hashing };

/// Keys lie in the slots themselves. One whose slot is taken steps on, by one or by a second hash.
template <Probing probing>
class OpenSet {
public:
    static constexpr bool hashed = true;
    static std::uint64_t bytes(Shape /*shape*/, std::uint64_t slots, std::uint64_t /*keys*/) {
        return slots * sizeof(Key);
    }

    OpenSet(Shape shape, std::uint64_t slots) : keys_(bytes(shape, slots, 0)) {
        for (std::uint64_t factor = 2; is_prime_ && factor * factor <= slots; ++factor) is_prime_ = slots % factor != 0;
    }

    /// Throws Error if a new key finds no slot.
    LookUp insert(Key key) {
        const auto [slot, look_up] = find(key);
        keys_.as<Key>()[slot] = key;
        return look_up;
    }

    bool contains(Key key) const { return !find(key).second.is_new; }

private:
    /// The slot that holds the key, or is to.
    std::pair<std::uint64_t, LookUp> find(Key key) const {
        const std::span<const Key> keys = keys_.as<Key>();
        const std::uint64_t hash = Random::mix(key);
        const std::uint64_t first = slot_of(hash, keys.size());
        const std::uint64_t step = step_of(hash, keys.size());
        std::uint64_t slot = first;
        for (std::uint64_t probes = 1; probes <= keys.size(); ++probes) {
            if (keys[slot] == key || keys[slot] == 0) return {slot, {keys[slot] == 0, first, probes, probes > 1}};
            slot += step;
            if (slot >= keys.size()) slot -= keys.size();
        }
        throw Error("the hash table is full: the search has met more boards than its " + std::to_string(keys.size()) +
                    " slots hold; give it more, or use chaining");
    }

    /// One that shares no factor with the count of slots visits them all.
    std::uint64_t step_of(std::uint64_t hash, std::uint64_t slots) const {
        if (probing == Probing::linear) return 1;
        if (std::has_single_bit(slots)) return slot_of((hash >> 32) | 1U, slots);
        std::uint64_t step = 1 + (hash >> 32) % (slots - 1);
        while (!is_prime_ && std::gcd(step, slots) != 1) ++step;
        return step;
    }

    Pages keys_;
    bool is_prime_ = true;
};

/// A bit for each of the N! orders: the rank is a hash without collisions.
class RankSet {
public:
    static constexpr bool hashed = false;
    static std::uint64_t bytes(Shape shape, std::uint64_t /*slots*/, std::uint64_t /*keys*/) {
        return (factorials[shape.cells()] + 7) / 8;
    }

    RankSet(Shape shape, std::uint64_t slots) : cells_(shape.cells()), bits_(bytes(shape, slots, 0)) {}

    LookUp insert(Key key) {
        std::array<std::uint8_t, max_key_cells> tiles{};
        for (int cell = 0; cell < cells_; ++cell) tiles[cell] = key_tile(key, cell);
        const std::uint64_t rank = permutation_rank(std::span(tiles).first(cells_));
        std::uint8_t& byte = bits_.as<std::uint8_t>()[rank / 8];
        const unsigned bit = 1U << (rank % 8);
        const bool is_new = (byte & bit) == 0;
        byte |= bit;
        return {is_new, rank};
    }

private:
    int cells_;
    Pages bits_;
};

}  // namespace taquin::textbook
