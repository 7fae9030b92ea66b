#pragma once

#include "platform/cpu.hpp"
#include "platform/set_bits.hpp"

#ifdef TAQUIN_X86

#include <immintrin.h>

#include <array>
#include <cstdint>

/// Eight 32-bit lanes on AVX2. The operators work lane by lane; a comparison gives all ones or zero.
namespace taquin::lanes {

inline constexpr int count = 8;

using Lanes = std::uint32_t __attribute__((vector_size(32), may_alias));
using Mask = std::int32_t __attribute__((vector_size(32)));

#define TAQUIN_LANES TAQUIN_AVX2 __attribute__((always_inline)) inline

TAQUIN_LANES __m256i raw(Lanes lanes) { return reinterpret_cast<__m256i>(lanes); }
TAQUIN_LANES Lanes of(__m256i bits) { return reinterpret_cast<Lanes>(bits); }
TAQUIN_LANES Lanes of(Mask mask) { return reinterpret_cast<Lanes>(mask); }
TAQUIN_LANES Lanes all(std::uint32_t value) { return Lanes{} + value; }
TAQUIN_LANES Lanes load(const void* from) { return of(_mm256_loadu_si256(static_cast<const __m256i*>(from))); }
TAQUIN_LANES void store(void* to, Lanes lanes) { _mm256_storeu_si256(static_cast<__m256i*>(to), raw(lanes)); }

/// For values below 2^31.
TAQUIN_LANES Lanes less(Lanes a, Lanes b) { return of(_mm256_cmpgt_epi32(raw(b), raw(a))); }
TAQUIN_LANES Lanes select(Lanes mask, Lanes yes, Lanes no) {
    return of(_mm256_blendv_epi8(raw(no), raw(yes), raw(mask)));
}
/// One bit a lane.
TAQUIN_LANES unsigned bits_of(Lanes mask) { return _mm256_movemask_ps(_mm256_castsi256_ps(raw(mask))); }
/// Zero where the count is negative or over 31.
TAQUIN_LANES Lanes shift_in(Lanes value, Lanes counts) { return of(_mm256_sllv_epi32(raw(value), raw(counts))); }

/// `table[index]`, from a table of eight words or of 16 bytes that fills both halves.
TAQUIN_LANES Lanes pick(Lanes table, Lanes index) { return of(_mm256_permutevar8x32_epi32(raw(table), raw(index))); }
TAQUIN_LANES Lanes pick_byte(Lanes table, Lanes index) { return of(_mm256_shuffle_epi8(raw(table), raw(index))); }

/// The four bytes at `base + scale * index`.
template <int scale>
TAQUIN_LANES Lanes gather(const void* base, Lanes index) {
    return of(_mm256_i32gather_epi32(static_cast<const int*>(base), raw(index), scale));
}

/// The words behind eight pointers.
TAQUIN_LANES Lanes dereference(const std::uint32_t* const* pointers) {
    return Lanes{*pointers[0], *pointers[1], *pointers[2], *pointers[3],
                 *pointers[4], *pointers[5], *pointers[6], *pointers[7]};
}

/// The high words of the products.
TAQUIN_LANES Lanes multiply_high(Lanes a, Lanes b) {
    const __m256i even = _mm256_srli_epi64(_mm256_mul_epu32(raw(a), raw(b)), 32);
    const __m256i odd = _mm256_mul_epu32(_mm256_srli_epi64(raw(a), 32), _mm256_srli_epi64(raw(b), 32));
    return of(_mm256_blend_epi32(even, odd, 0xaa));
}

/// The set bits of each 16-bit half, counted in that half.
TAQUIN_LANES Lanes count_bits_by_half(Lanes value) {
    const Lanes counts{0x02010100, 0x03020201, 0x03020201, 0x04030302, 0x02010100, 0x03020201, 0x03020201, 0x04030302};
    const Lanes bytes = pick_byte(counts, value & 0x0f0f0f0f) + pick_byte(counts, value >> 4 & 0x0f0f0f0f);
    return of(_mm256_maddubs_epi16(raw(bytes), _mm256_set1_epi8(1)));
}

/// The index for `pick` that brings the lanes of `kept` to the front, and fills up with lane 0.
TAQUIN_LANES Lanes packing_order(unsigned kept) {
    return of(_mm256_cvtepu8_epi32(_mm_cvtsi64_si128(static_cast<long long>(set_bits_of[kept]))));
}

TAQUIN_LANES void transpose(Lanes (&rows)[count]) {
    __m256i pairs[count];
    __m256i quads[count];
    for (int i = 0; i < count; i += 2) {
        pairs[i] = _mm256_unpacklo_epi32(raw(rows[i]), raw(rows[i + 1]));
        pairs[i + 1] = _mm256_unpackhi_epi32(raw(rows[i]), raw(rows[i + 1]));
    }
    for (int i = 0; i < count; i += 2) {
        const int first = i / 4 * 4 + i / 2 % 2;
        quads[i] = _mm256_unpacklo_epi64(pairs[first], pairs[first + 2]);
        quads[i + 1] = _mm256_unpackhi_epi64(pairs[first], pairs[first + 2]);
    }
    for (int i = 0; i < 4; ++i) {
        rows[i] = of(_mm256_permute2x128_si256(quads[i], quads[i + 4], 0x20));
        rows[i + 4] = of(_mm256_permute2x128_si256(quads[i], quads[i + 4], 0x31));
    }
}

}  // namespace taquin::lanes

#endif
