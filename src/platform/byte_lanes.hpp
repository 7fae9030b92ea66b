#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "platform/lanes.hpp"

#if defined(TAQUIN_X86)
#define TAQUIN_BYTE_LANES TAQUIN_LANES
#elif defined(__aarch64__)
#include <arm_neon.h>
#define TAQUIN_BYTE_LANES __attribute__((always_inline)) inline
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define TAQUIN_BYTE_LANES __attribute__((always_inline)) inline
#endif

#ifdef TAQUIN_BYTE_LANES

/// Vectors of bytes. They consist of *runs* of 16, within which their shuffles stay: two on AVX2, and one on ARM64 and
/// in WebAssembly.
namespace taquin::byte_lanes {

#ifdef TAQUIN_X86
inline constexpr int runs = 2;
#else
inline constexpr int runs = 1;
#endif

using Bytes = std::uint8_t __attribute__((vector_size(16 * runs)));
using SignedBytes = std::int8_t __attribute__((vector_size(16 * runs)));
using Shorts = std::uint16_t __attribute__((vector_size(16 * runs)));
using Words = std::uint32_t __attribute__((vector_size(16 * runs)));

#ifdef TAQUIN_X86

TAQUIN_BYTE_LANES __m256i raw(auto vector) { return reinterpret_cast<__m256i>(vector); }

/// 16 bytes for the first run, and for the last.
TAQUIN_BYTE_LANES Bytes load_runs(const void* first, const void* last) {
    return Bytes(_mm256_loadu2_m128i(static_cast<const __m128i*>(last), static_cast<const __m128i*>(first)));
}

/// `table[index]`, where each run has a table of 32 bytes: its first 16 in `front`, and the others in `back`.
TAQUIN_BYTE_LANES Bytes pick(Bytes front, Bytes back, Bytes index) {
    // A shuffle gives zero where the index has its top bit set.
    return Bytes(_mm256_shuffle_epi8(raw(front), raw(index + 112)) | _mm256_shuffle_epi8(raw(back), raw(index - 16)));
}

/// In turns, the lanes of the first or the second half of both runs.
TAQUIN_BYTE_LANES Bytes interleave(Bytes a, Bytes b, int half) {
    return Bytes(half == 0 ? _mm256_unpacklo_epi8(raw(a), raw(b)) : _mm256_unpackhi_epi8(raw(a), raw(b)));
}
TAQUIN_BYTE_LANES Shorts interleave(Shorts a, Shorts b, int half) {
    return Shorts(half == 0 ? _mm256_unpacklo_epi16(raw(a), raw(b)) : _mm256_unpackhi_epi16(raw(a), raw(b)));
}

/// Each run goes 16 elements after the one before, as the bytes did from which it was widened.
template <class T>
TAQUIN_BYTE_LANES void store_runs(T* to, auto vector) {
    _mm256_storeu2_m128i(reinterpret_cast<__m128i*>(to + 16), reinterpret_cast<__m128i*>(to), raw(vector));
}

#else

TAQUIN_BYTE_LANES Bytes load_runs(const void* first, const void* /*last*/) {
    Bytes bytes;
    std::memcpy(&bytes, first, sizeof bytes);
    return bytes;
}

TAQUIN_BYTE_LANES Bytes pick(Bytes front, Bytes back, Bytes index) {
#ifdef __aarch64__
    return Bytes(vqtbl2q_u8({{uint8x16_t(front), uint8x16_t(back)}}, uint8x16_t(index)));
#else
    // A swizzle gives zero where the index is over 15.
    return Bytes(wasm_i8x16_swizzle(v128_t(front), v128_t(index)) |
                 wasm_i8x16_swizzle(v128_t(back), v128_t(index - 16)));
#endif
}

TAQUIN_BYTE_LANES Bytes interleave(Bytes a, Bytes b, int half) {
    return half == 0 ? __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23)
                     : __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}
TAQUIN_BYTE_LANES Shorts interleave(Shorts a, Shorts b, int half) {
    return half == 0 ? __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11)
                     : __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

TAQUIN_BYTE_LANES void store_runs(void* to, auto vector) { std::memcpy(to, &vector, sizeof vector); }

#endif

TAQUIN_BYTE_LANES Bytes pick(const std::array<std::uint8_t, 32>& table, Bytes index) {
    return pick(load_runs(table.data(), table.data()), load_runs(&table[16], &table[16]), index);
}

/// All ones where it holds, for signed numbers.
TAQUIN_BYTE_LANES Bytes less(Bytes a, Bytes b) { return Bytes(SignedBytes(a) < SignedBytes(b)); }

TAQUIN_BYTE_LANES Shorts widen(Bytes bytes, int half) { return Shorts(interleave(bytes, Bytes{}, half)); }
TAQUIN_BYTE_LANES Words widen(Shorts shorts, int half) { return Words(interleave(shorts, Shorts{}, half)); }

/// A square of 16 by 16 in each run.
TAQUIN_BYTE_LANES void transpose(std::array<Bytes, 16>& rows) {
#pragma GCC unroll 4
    for (int round = 0; round < 4; ++round) {
        std::array<Bytes, 16> mixed;
#pragma GCC unroll 16
        for (int row = 0; row < 16; ++row) mixed[row] = interleave(rows[row / 2], rows[row / 2 + 8], row % 2);
#pragma GCC unroll 16
        for (int row = 0; row < 16; ++row) rows[row] = mixed[row];
    }
}

}  // namespace taquin::byte_lanes

#endif
