#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "engines/patterns/group_ranks.hpp"
#include "platform/cpu.hpp"
#include "platform/set_bits.hpp"

namespace taquin {

/// Reads the entries of many boards in many slots. It goes in stages over all of them, each of which prefetches what
/// the next one reads. So the cache misses overlap, and no branch depends on one.
class LookUps {
public:
    explicit LookUps(const Views& views) : views_(views), rank_(group_ranker(views)) {}

    /// For the caller to fill in.
    TileCells& board(std::size_t number) { return questions_.boards[number]; }
    /// An answer flips its slot's bit here if the stored bit is set.
    SlotSet& bits(std::size_t board) { return bits_[board]; }

    /// Adds to `count` questions one for the lowest of the slots, if any, and returns the new count.
    std::size_t ask_lowest(std::size_t count, std::size_t board, SlotSet slots) {
        questions_.board[count] = board;
        questions_.slot[count] = std::countr_zero(slots | 1U << 31);
        return count + (slots != 0 ? 1 : 0);
    }

    /// The same for all of the slots.
    std::size_t ask_all(std::size_t count, std::size_t board, SlotSet slots) {
        std::memset(&questions_.board[count], static_cast<int>(board), 8 * sizeof slots);
#pragma GCC unroll 4
        for (std::uint64_t first = 0; first < 32; first += 8) {
            const std::uint8_t byte = slots >> first;
            const std::uint64_t numbers = set_bits_of[byte] + first * 0x0101010101010101;
            std::memcpy(&questions_.slot[count], &numbers, sizeof numbers);
            count += std::popcount(byte);
        }
        return count;
    }

    void answer(std::size_t count) {
        rank_(views_, questions_, count);
        find_regions(count);
        find_entries(count);
        // This stands alone, as a prefetch that misses the TLB holds up the instructions behind it: only in a short
        // loop do many such misses overlap.
#pragma GCC unroll 4
        for (std::size_t i = 0; i < count; ++i) prefetch(addresses_[i]);
        read_entries(count);
    }

private:
    void find_regions(std::size_t count) {
        const Views::Slot* const slots = views_.slots.data();
#pragma GCC unroll 4
        for (std::size_t i = 0; i < count; ++i)
            prefetch(addresses_[i] = &slots[questions_.slot[i]].lookup.regions[questions_.mask_rank[i]]);
    }

    void find_entries(std::size_t count) {
        const Views::Slot* const slots = views_.slots.data();
#pragma GCC unroll 2
        for (std::size_t i = 0; i < count; ++i) {
            const Views::Slot& slot = slots[questions_.slot[i]];
            const std::uint32_t layout = slot.lookup.layout_in(*static_cast<const std::uint64_t*>(addresses_[i]),
                                                               questions_.free_cells_before_blank[i]);
            const std::uint64_t entry = slot.lookup.entry(layout, questions_.order[i]);
            addresses_[i] = &slot.bits[entry / 32];
            places_[i] = entry;
        }
    }

    void read_entries(std::size_t count) {
#pragma GCC unroll 2
        for (std::size_t i = 0; i < count; ++i) {
            const std::uint32_t word = *static_cast<const std::uint32_t*>(addresses_[i]);
            bits_[questions_.board[i]] ^= (word >> places_[i] % 32 & 1) << questions_.slot[i];
        }
    }

    const Views& views_;
    GroupRanker rank_;
    Questions questions_;
    Questions::Column<const void*> addresses_;
    Questions::Column<std::uint8_t> places_;
    std::array<SlotSet, max_children> bits_;
};

}  // namespace taquin
