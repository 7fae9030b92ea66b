#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>

#include "nets/architecture.hpp"
#include "platform/cpu.hpp"

#ifdef TAQUIN_X86
#include <immintrin.h>
#endif
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// The evaluator's arithmetic, in plain C++, AVX2 and WebAssembly's SIMD. All agree in every bit, overflow included.
namespace taquin::learned {

struct PortableLanes {
    static void copy(Channels& to, const Channels& from) { to = from; }

    /// sums += added - removed
    static void exchange(Channels& sums, const Channels& added, const Channels& removed) {
        Channels result;
        for (int i = 0; i < block_channels; ++i) result[i] = static_cast<std::int16_t>(sums[i] + added[i] - removed[i]);
        sums = result;
    }

    /// Clamps to 0..1, and squares.
    static void activate(Channels& sums) {
        for (std::int16_t& sum : sums) {
            const std::int16_t clamped = std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), sum_one);
            sum = static_cast<std::int16_t>(((clamped * clamped >> 14) + 1) >> 1);
        }
    }

    /// One block of units' share of the excess, given their weights for each block of the pools.
    static int apply(const Units& units, const Weights* weights, std::span<const Pools> blocks) {
        std::array<std::uint32_t, block_units> hidden;
        std::ranges::copy(units.biases, hidden.begin());
        for (const Pools& pools : blocks) {
            for (int input = 0; input < 2 * block_channels; input += 2) {
                const std::int16_t* pair = &pools[input / block_channels][input % block_channels];
                for (int unit = 0; unit < block_units; ++unit) {
                    const std::array<std::int16_t, 2>& factors = (*weights)[input / 2][unit];
                    hidden[unit] += static_cast<std::uint32_t>(pair[0] * factors[0]) + pair[1] * factors[1];
                }
            }
            ++weights;
        }
        std::uint32_t total = 0;
        for (int unit = 0; unit < block_units; ++unit) {
            const std::int32_t value = static_cast<std::int32_t>(hidden[unit]) >> hidden_shift;
            total += static_cast<std::uint32_t>(unit == 0 ? value : std::max(value, 0)) * units.output[unit];
        }
        return static_cast<std::int32_t>(total) >> output_shift;
    }
};

#ifdef TAQUIN_X86
struct Avx2Lanes {
    // An assignment would copy in halves, and a whole load of two halves just stored stalls.
    TAQUIN_AVX2 static void copy(Channels& to, const Channels& from) {
        for (int i = 0; i < block_channels; i += 16) store(&to[i], load(&from[i]));
    }

    TAQUIN_AVX2 static void exchange(Channels& sums, const Channels& added, const Channels& removed) {
        for (int i = 0; i < block_channels; i += 16) {
            store(&sums[i], _mm256_sub_epi16(_mm256_add_epi16(load(&sums[i]), load(&added[i])), load(&removed[i])));
        }
    }

    TAQUIN_AVX2 static void activate(Channels& sums) {
        for (int i = 0; i < block_channels; i += 16) {
            const __m256i positive = _mm256_max_epi16(load(&sums[i]), _mm256_setzero_si256());
            const __m256i clamped = _mm256_min_epi16(positive, _mm256_set1_epi16(sum_one));
            store(&sums[i], _mm256_mulhrs_epi16(clamped, clamped));
        }
    }

    TAQUIN_AVX2 static int apply(const Units& units, const Weights* weights, std::span<const Pools> blocks) {
        constexpr int vectors = block_units / 8;
        __m256i hidden[vectors];
        for (int i = 0; i < vectors; ++i) hidden[i] = load(&units.biases[8 * i]);
        for (const Pools& pools : blocks) {
#pragma GCC unroll 4
            for (int pair = 0; pair < block_channels; ++pair) {
                std::int32_t inputs = 0;
                std::memcpy(&inputs, reinterpret_cast<const char*>(&pools) + pair * sizeof inputs, sizeof inputs);
                for (int i = 0; i < vectors; ++i) {
                    const __m256i products =
                        _mm256_madd_epi16(_mm256_set1_epi32(inputs), load(&(*weights)[pair][8 * i]));
                    hidden[i] = _mm256_add_epi32(hidden[i], products);
                }
            }
            ++weights;
        }
        __m256i totals = _mm256_setzero_si256();
        for (int i = 0; i < vectors; ++i) {
            const __m256i floors = _mm256_setr_epi32(i == 0 ? INT32_MIN : 0, 0, 0, 0, 0, 0, 0, 0);
            const __m256i values = _mm256_max_epi32(_mm256_srai_epi32(hidden[i], hidden_shift), floors);
            totals = _mm256_add_epi32(totals, _mm256_mullo_epi32(values, load(&units.output[8 * i])));
        }
        __m128i total = _mm_add_epi32(_mm256_castsi256_si128(totals), _mm256_extracti128_si256(totals, 1));
        total = _mm_add_epi32(total, _mm_srli_si128(total, 8));
        total = _mm_add_epi32(total, _mm_srli_si128(total, 4));
        return _mm_cvtsi128_si32(total) >> output_shift;
    }

private:
    TAQUIN_AVX2 static __m256i load(const void* from) { return _mm256_load_si256(static_cast<const __m256i*>(from)); }
    TAQUIN_AVX2 static void store(void* to, __m256i value) { _mm256_store_si256(static_cast<__m256i*>(to), value); }
};
#endif

#ifdef __wasm_simd128__
struct WasmLanes : PortableLanes {
    static void activate(Channels& sums) {
        for (int i = 0; i < block_channels; i += 8) {
            const v128_t positive = wasm_i16x8_max(wasm_v128_load(&sums[i]), wasm_i16x8_splat(0));
            const v128_t clamped = wasm_i16x8_min(positive, wasm_i16x8_splat(sum_one));
            wasm_v128_store(&sums[i], wasm_i16x8_q15mulr_sat(clamped, clamped));
        }
    }

    static int apply(const Units& units, const Weights* weights, std::span<const Pools> blocks) {
        constexpr int vectors = block_units / 4;
        v128_t hidden[vectors];
        for (int i = 0; i < vectors; ++i) hidden[i] = wasm_v128_load(&units.biases[4 * i]);
        for (const Pools& pools : blocks) {
            for (int pair = 0; pair < block_channels; ++pair) {
                const v128_t inputs = wasm_v128_load32_splat(reinterpret_cast<const char*>(&pools) + 4 * pair);
                for (int i = 0; i < vectors; ++i) {
                    const v128_t products = wasm_i32x4_dot_i16x8(inputs, wasm_v128_load(&(*weights)[pair][4 * i]));
                    hidden[i] = wasm_i32x4_add(hidden[i], products);
                }
            }
            ++weights;
        }
        v128_t totals = wasm_i32x4_splat(0);
        for (int i = 0; i < vectors; ++i) {
            const v128_t floors = wasm_i32x4_make(i == 0 ? INT32_MIN : 0, 0, 0, 0);
            const v128_t values = wasm_i32x4_max(wasm_i32x4_shr(hidden[i], hidden_shift), floors);
            totals = wasm_i32x4_add(totals, wasm_i32x4_mul(values, wasm_v128_load(&units.output[4 * i])));
        }
        totals = wasm_i32x4_add(totals, wasm_i32x4_shuffle(totals, totals, 2, 3, 0, 1));
        totals = wasm_i32x4_add(totals, wasm_i32x4_shuffle(totals, totals, 1, 0, 3, 2));
        return wasm_i32x4_extract_lane(totals, 0) >> output_shift;
    }
};

/// For when AVX2 is not at hand.
using BaseLanes = WasmLanes;
#else
using BaseLanes = PortableLanes;
#endif

}  // namespace taquin::learned
