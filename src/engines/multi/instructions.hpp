#pragma once

#include "bounds/multi/colouring.hpp"
#include "platform/cpu.hpp"

#ifdef TAQUIN_X86
#include <immintrin.h>
#endif

namespace taquin::multi {

// The two operations on sequences that take the search's time.

struct PortableInstructions {
    static Sequence pick(const Sequence& items, const Sequence& places) { return multi::pick(items, places); }
    static ColourCodes codes(const Colouring& colouring, const Sequence& colours) { return colouring.codes(colours); }
};

#ifdef TAQUIN_X86
struct Avx2Instructions {
    TAQUIN_AVX2 static Sequence pick(const Sequence& items, const Sequence& places) {
        return __builtin_bit_cast(Sequence, _mm_shuffle_epi8(load(items), load(places)));
    }

    TAQUIN_AVX2 static ColourCodes codes(const Colouring& colouring, const Sequence& colours) {
        const __m128i bytes = load(colours);
        const std::uint32_t first = collect<Colouring::first_group_bit>(bytes);
        const std::uint32_t second = _bzhi_u32(~first, colouring.masks().places());
        const std::uint32_t bits = collect<Colouring::low_bit>(bytes) | collect<Colouring::high_bit>(bytes) << 16;
        return {first, _pext_u32(bits, first * 0x10001), _pext_u32(bits, second * 0x10001)};
    }

private:
    TAQUIN_AVX2 static __m128i load(const Sequence& bytes) {
        return _mm_loadu_si128(reinterpret_cast<const __m128i*>(&bytes));
    }

    template <int Bit>
    TAQUIN_AVX2 static std::uint32_t collect(__m128i bytes) {
        return _mm_movemask_epi8(_mm_slli_epi16(bytes, 7 - Bit));
    }
};

struct Avx2WithoutPext : Avx2Instructions {
    static ColourCodes codes(const Colouring& colouring, const Sequence& colours) { return colouring.codes(colours); }
};
#endif

/// Calls `work` with the instructions that `use_avx2` allows, compiled for them.
template <class Work>
auto with_instructions([[maybe_unused]] bool use_avx2, Work work) {
#ifdef TAQUIN_X86
    const auto on_avx2 = [&] { return work(Avx2Instructions{}); };
    const auto without_pext = [&] { return work(Avx2WithoutPext{}); };
    if (use_avx2) return has_slow_pext() ? run_with_avx2(without_pext) : run_with_avx2(on_avx2);
#endif
    return work(PortableInstructions{});
}

}  // namespace taquin::multi
