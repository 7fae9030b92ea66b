#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "engines/patterns/group_ranks.hpp"
#include "engines/patterns/slack.hpp"
#include "platform/cpu.hpp"
#include "platform/lanes.hpp"
#include "platform/set_bits.hpp"

// The steps of `Expander` that take far fewer instructions on AVX-512. Both kinds give the same results.

namespace taquin {

/// Where the stored bits of some questions lie.
struct Entries {
    /// First the entries of the index's regions, then the tables' words.
    Questions::Column<const void*> addresses;
    /// Of the bit within its word, in the low five bits.
    Questions::Column<std::uint8_t> places;
};

struct PlainInstructions {
    static auto run(auto work) { return work(); }

    static ViewSet at_most(const Slack& slack, std::uint8_t most) { return slack.at_most(most); }
    static void give_up_above(const Slack& slack, std::uint8_t most, Slack& to) { to = slack.given_up_above(most); }
    static void spend(const Slack& slack, ViewSet views, Slack& to) { to = slack.spent(views); }

    static SlotSet slots_of(const Views& views, ViewSet some) { return views.slots_of(some); }
    static ViewSet views_with(const Views& views, SlotSet some) { return views.views_with(some); }

    /// Writes the numbers of the slots, and up to 32 bytes in all.
    static void list(SlotSet slots, std::uint8_t* to) {
#pragma GCC unroll 4
        for (std::uint64_t first = 0; first < 32; first += 8) {
            const std::uint8_t byte = slots >> first;
            const std::uint64_t numbers = set_bits_of[byte] + first * 0x0101010101010101;
            std::memcpy(to, &numbers, sizeof numbers);
            to += std::popcount(byte);
        }
    }

    /// Goes from the regions of these questions to their tables.
    static void find_entries(const Views& views, const Questions& questions, std::size_t begin, std::size_t end,
                             Entries& entries) {
        const Views::Slot* const slots = views.slots.data();
#pragma GCC unroll 2
        for (std::size_t i = begin; i < end; ++i) {
            const Views::Slot& slot = slots[questions.slot[i]];
            const std::uint32_t layout = slot.lookup.layout_in(*static_cast<const std::uint64_t*>(entries.addresses[i]),
                                                               questions.free_cells_before_blank[i]);
            const std::uint64_t entry = slot.lookup.entry(layout, questions.order[i]);
            entries.addresses[i] = &slot.bits[entry / 32];
            entries.places[i] = entry;
        }
    }
};

#ifdef TAQUIN_X86
/// Only for a processor that `has_byte_permutes()`.
class WideInstructions {
public:
    TAQUIN_BYTE_PERMUTES __attribute__((flatten)) static auto run(auto work) { return work(); }

    TAQUIN_BYTE_PERMUTES static ViewSet at_most(const Slack& slack, std::uint8_t most) {
        return _mm256_cmple_epu8_mask(load(&slack), every_byte(most));
    }
    TAQUIN_BYTE_PERMUTES static void give_up_above(const Slack& slack, std::uint8_t most, Slack& to) {
        store(&to, _mm256_mask_mov_epi8(every_byte(unused_view), at_most(slack, most), load(&slack)));
    }
    TAQUIN_BYTE_PERMUTES static void spend(const Slack& slack, ViewSet views, Slack& to) {
        store(&to, _mm256_mask_sub_epi8(load(&slack), views, load(&slack), every_byte(1)));
    }

    TAQUIN_BYTE_PERMUTES static SlotSet slots_of(const Views& views, ViewSet some) {
        return meeting(views.views_of, some);
    }
    TAQUIN_BYTE_PERMUTES static ViewSet views_with(const Views& views, SlotSet some) {
        return meeting(views.slots_in, some);
    }

    TAQUIN_BYTE_PERMUTES static void list(SlotSet slots, std::uint8_t* to) {
        const __m256i numbers =
            _mm256_setr_epi64x(0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x1716151413121110, 0x1f1e1d1c1b1a1918);
        store(to, _mm256_maskz_compress_epi8(slots, numbers));
    }

    /// `GroupIndex::Lookup`'s arithmetic, on eight at a time. It may spoil the entries just past the end.
    TAQUIN_BYTE_PERMUTES static void find_entries(const Views& views, const Questions& questions, std::size_t begin,
                                                  std::size_t end, Entries& entries) {
#pragma GCC unroll 4
        for (std::size_t i = begin; i < end; ++i)
            std::memcpy(&entries.addresses[i], entries.addresses[i], sizeof(std::uint64_t));
        const Views::Columns& by_slot = views.columns;
        for (std::size_t i = begin; i < end; i += 8) {
            const Longs slots = widen(&questions.slot[i]);
            const auto regions = Longs(_mm512_loadu_si512(&entries.addresses[i]));
            const Longs width = pick(by_slot.region_width, slots);
            const Longs region =
                regions << product(width, widen(&questions.free_cells_before_blank[i])) >> (64 - width);
            const Longs entry = product(widen(&questions.order[i]), pick(by_slot.padded_layouts, slots)) +
                                (regions & pick(by_slot.layout_bits, slots)) + region;
            const Longs bits = pick(by_slot.bits_high, slots) << 32 | pick(by_slot.bits_low, slots);
            _mm512_storeu_si512(&entries.addresses[i], __m512i(bits + entry / 32 * 4));
            _mm_storeu_si64(&entries.places[i], _mm512_maskz_cvtepi64_epi8(all, __m512i(entry)));
        }
    }

private:
    using Longs = std::uint64_t __attribute__((vector_size(64)));
    /// GCC 12 warns of the instructions that take no mask.
    static constexpr __mmask8 all = 255;

    TAQUIN_BYTE_PERMUTES static __m256i load(const void* from) { return lanes::raw(lanes::load(from)); }
    TAQUIN_BYTE_PERMUTES static void store(void* to, __m256i bytes) { lanes::store(to, lanes::of(bytes)); }
    TAQUIN_BYTE_PERMUTES static __m256i every_byte(std::uint8_t value) {
        return _mm256_set1_epi8(static_cast<char>(value));
    }
    TAQUIN_BYTE_PERMUTES static Longs widen(const std::uint8_t* from) {
        return Longs(_mm512_maskz_cvtepu8_epi64(all, _mm_loadu_si64(from)));
    }
    TAQUIN_BYTE_PERMUTES static Longs widen(const std::uint16_t* from) {
        return Longs(_mm512_maskz_cvtepu16_epi64(all, _mm_loadu_epi16(from)));
    }
    /// Of numbers below 2^32.
    TAQUIN_BYTE_PERMUTES static Longs product(Longs a, Longs b) {
        return Longs(_mm512_maskz_mul_epu32(all, __m512i(a), __m512i(b)));
    }
    TAQUIN_BYTE_PERMUTES static Longs pick(const Views::Words& column, Longs slots) {
        return Longs(_mm512_maskz_permutex2var_epi32(0x5555, _mm512_loadu_si512(&column[0]), __m512i(slots),
                                                     _mm512_loadu_si512(&column[16])));
    }
    /// Which of the sets have a member among `some`.
    TAQUIN_BYTE_PERMUTES static std::uint32_t meeting(const Views::Words& sets, std::uint32_t some) {
        const __m512i wanted = _mm512_set1_epi32(static_cast<int>(some));
        return _mm512_kunpackw(_mm512_test_epi32_mask(_mm512_loadu_si512(&sets[16]), wanted),
                               _mm512_test_epi32_mask(_mm512_loadu_si512(&sets[0]), wanted));
    }
};
#endif

}  // namespace taquin
