#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "platform/lanes.hpp"

// A source file that defines TAQUIN_WIDE_LANES gets AVX-512 in place of AVX2, in a namespace of its own.
#ifdef TAQUIN_WIDE_LANES
#define TAQUIN_LANE_WIDTH wide
#else
#define TAQUIN_LANE_WIDTH usual
#endif

#if defined(TAQUIN_X86) && defined(TAQUIN_WIDE_LANES)
#define TAQUIN_BYTE_LANES TAQUIN_BYTE_PERMUTES __attribute__((always_inline)) inline
#elif defined(TAQUIN_X86)
#define TAQUIN_BYTE_LANES TAQUIN_LANES
#elif defined(__aarch64__)
#include <arm_neon.h>
#define TAQUIN_BYTE_LANES __attribute__((always_inline)) inline
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define TAQUIN_BYTE_LANES __attribute__((always_inline)) inline
#endif

#ifdef TAQUIN_BYTE_LANES

/// Vectors of bytes. They consist of *runs* of 16, within which their shuffles stay: four on AVX-512, two on AVX2, and
/// one on ARM64 and in WebAssembly.
namespace taquin::byte_lanes {
inline namespace TAQUIN_LANE_WIDTH {

#if defined(TAQUIN_X86) && defined(TAQUIN_WIDE_LANES)
inline constexpr int runs = 4;
#elif defined(TAQUIN_X86)
inline constexpr int runs = 2;
#else
inline constexpr int runs = 1;
#endif

using Bytes = std::uint8_t __attribute__((vector_size(16 * runs)));
using SignedBytes = std::int8_t __attribute__((vector_size(16 * runs)));
using Shorts = std::uint16_t __attribute__((vector_size(16 * runs)));
using Words = std::uint32_t __attribute__((vector_size(16 * runs)));

using ByRun = std::array<const std::uint8_t*, runs>;
using Table = std::array<std::uint8_t, 32>;

TAQUIN_BYTE_LANES Bytes load(const std::uint8_t* from) {
    Bytes bytes;
    std::memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

// Each kind of processor has its own:
//
//   load_runs(from)         16 bytes for each run
//   pick(tables, index)     `table[index]`, where each run has a table of 32 bytes
//   interleave(a, b, half)  in turns, the lanes of the first or the second half of every run

#if defined(TAQUIN_X86) && defined(TAQUIN_WIDE_LANES)

TAQUIN_BYTE_LANES __m512i raw(auto vector) { return reinterpret_cast<__m512i>(vector); }

TAQUIN_BYTE_LANES Bytes load_runs(ByRun from) {
    __m512i all{};
#pragma GCC unroll 4
    for (int run = 0; run < runs; ++run)
        all = _mm512_mask_broadcast_i32x4(all, 15 << 4 * run,
                                          _mm_loadu_si128(reinterpret_cast<const __m128i*>(from[run])));
    return Bytes(all);
}

TAQUIN_BYTE_LANES Bytes pick(ByRun tables, Bytes index) {
    constexpr std::uint32_t step = 0x20202020;
    constexpr Words starts{0,        0,        0,        0,        step,     step,     step,     step,
                           2 * step, 2 * step, 2 * step, 2 * step, 3 * step, 3 * step, 3 * step, 3 * step};
    __m512i pairs[2]{};
#pragma GCC unroll 4
    for (int run = 0; run < runs; ++run)
        pairs[run / 2] =
            _mm512_mask_broadcast_i64x4(pairs[run / 2], run % 2 == 0 ? 255 : 240, lanes::raw(lanes::load(tables[run])));
    return Bytes(_mm512_permutex2var_epi8(pairs[0], raw(index | Bytes(starts)), pairs[1]));
}

TAQUIN_BYTE_LANES Bytes pick(const Table& table, Bytes index) {
    return Bytes(_mm512_maskz_permutexvar_epi8(~0ULL, raw(index), _mm512_maskz_loadu_epi32(255, table.data())));
}

TAQUIN_BYTE_LANES Bytes interleave(Bytes a, Bytes b, int half) {
    return Bytes(half == 0 ? _mm512_unpacklo_epi8(raw(a), raw(b)) : _mm512_unpackhi_epi8(raw(a), raw(b)));
}
TAQUIN_BYTE_LANES Shorts interleave(Shorts a, Shorts b, int half) {
    return Shorts(half == 0 ? _mm512_unpacklo_epi16(raw(a), raw(b)) : _mm512_unpackhi_epi16(raw(a), raw(b)));
}

#elif defined(TAQUIN_X86)

TAQUIN_BYTE_LANES __m256i raw(auto vector) { return reinterpret_cast<__m256i>(vector); }

TAQUIN_BYTE_LANES Bytes load_runs(ByRun from) {
    return Bytes(
        _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(from[1]), reinterpret_cast<const __m128i*>(from[0])));
}

TAQUIN_BYTE_LANES Bytes pick(ByRun tables, Bytes index) {
    const Bytes front = load_runs(tables);
    const Bytes back = load_runs({tables[0] + 16, tables[1] + 16});
    // A shuffle gives zero where the index has its top bit set.
    return Bytes(_mm256_shuffle_epi8(raw(front), raw(index + 112)) | _mm256_shuffle_epi8(raw(back), raw(index - 16)));
}

TAQUIN_BYTE_LANES Bytes pick(const Table& table, Bytes index) { return pick(ByRun{table.data(), table.data()}, index); }

TAQUIN_BYTE_LANES Bytes interleave(Bytes a, Bytes b, int half) {
    return Bytes(half == 0 ? _mm256_unpacklo_epi8(raw(a), raw(b)) : _mm256_unpackhi_epi8(raw(a), raw(b)));
}
TAQUIN_BYTE_LANES Shorts interleave(Shorts a, Shorts b, int half) {
    return Shorts(half == 0 ? _mm256_unpacklo_epi16(raw(a), raw(b)) : _mm256_unpackhi_epi16(raw(a), raw(b)));
}

#else

TAQUIN_BYTE_LANES Bytes load_runs(ByRun from) { return load(from[0]); }

TAQUIN_BYTE_LANES Bytes pick(ByRun tables, Bytes index) {
    const Bytes front = load(tables[0]);
    const Bytes back = load(tables[0] + 16);
#ifdef __aarch64__
    return Bytes(vqtbl2q_u8({{uint8x16_t(front), uint8x16_t(back)}}, uint8x16_t(index)));
#else
    // A swizzle gives zero where the index is over 15.
    return Bytes(wasm_i8x16_swizzle(v128_t(front), v128_t(index)) |
                 wasm_i8x16_swizzle(v128_t(back), v128_t(index - 16)));
#endif
}

TAQUIN_BYTE_LANES Bytes pick(const Table& table, Bytes index) { return pick(ByRun{table.data()}, index); }

TAQUIN_BYTE_LANES Bytes interleave(Bytes a, Bytes b, int half) {
    return half == 0 ? __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23)
                     : __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}
TAQUIN_BYTE_LANES Shorts interleave(Shorts a, Shorts b, int half) {
    return half == 0 ? __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11)
                     : __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

#endif

/// Each run goes 16 elements after the one before, as the bytes did from which it was widened.
template <class T>
TAQUIN_BYTE_LANES void store_runs(T* to, auto vector) {
#pragma GCC unroll 4
    for (int run = 0; run < runs; ++run)
        std::memcpy(to + 16 * run, reinterpret_cast<const char*>(&vector) + 16 * run, 16);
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

}  // namespace TAQUIN_LANE_WIDTH
}  // namespace taquin::byte_lanes

#endif
