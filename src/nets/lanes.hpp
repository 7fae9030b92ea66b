#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "nets/architecture.hpp"
#include "platform/cpu.hpp"

#ifdef TAQUIN_X86
#include <immintrin.h>
#endif
#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// The evaluator's arithmetic, in plain C++, AVX2, AVX-512 and WebAssembly's SIMD. All agree in every bit,
// overflow included.
namespace taquin::learned {

/// Two neighbouring inputs of the head.
inline std::int32_t input_pair(const Pools& pools, int pair) {
    std::int32_t inputs = 0;
    std::memcpy(&inputs, reinterpret_cast<const char*>(&pools) + pair * sizeof inputs, sizeof inputs);
    return inputs;
}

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

    /// The excess, given the sum of the terms.
    static int apply(const Head& head, const Units& terms, const Pools& pools) {
        std::array<std::uint32_t, unit_count> hidden;
        std::ranges::copy(terms, hidden.begin());
        for (int input = 0; input < 2 * block_channels; input += 2) {
            const std::int16_t* pair = &pools[input / block_channels][input % block_channels];
            for (int unit = 0; unit < unit_count; ++unit) {
                const std::array<std::int16_t, 2>& factors = head.weights[input / 2][unit];
                hidden[unit] += static_cast<std::uint32_t>(pair[0] * factors[0]) + pair[1] * factors[1];
            }
        }
        std::uint32_t total = 0;
        for (int unit = 0; unit < unit_count; ++unit) {
            const std::int32_t value = static_cast<std::int32_t>(hidden[unit]) >> hidden_shift;
            total += static_cast<std::uint32_t>(unit == 0 ? value : std::max(value, 0)) * head.output[unit];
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

    TAQUIN_AVX2 static int apply(const Head& head, const Units& terms, const Pools& pools) {
        constexpr int vectors = unit_count / 8;
        __m256i hidden[vectors];
        for (int i = 0; i < vectors; ++i) hidden[i] = load(&terms[8 * i]);
#pragma GCC unroll 4
        for (int pair = 0; pair < block_channels; ++pair) {
            const __m256i inputs = _mm256_set1_epi32(input_pair(pools, pair));
            for (int i = 0; i < vectors; ++i)
                hidden[i] = _mm256_add_epi32(hidden[i], _mm256_madd_epi16(inputs, load(&head.weights[pair][8 * i])));
        }
        __m256i totals = _mm256_setzero_si256();
        for (int i = 0; i < vectors; ++i) {
            const __m256i floors = _mm256_setr_epi32(i == 0 ? INT32_MIN : 0, 0, 0, 0, 0, 0, 0, 0);
            const __m256i values = _mm256_max_epi32(_mm256_srai_epi32(hidden[i], hidden_shift), floors);
            totals = _mm256_add_epi32(totals, _mm256_mullo_epi32(values, load(&head.output[8 * i])));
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

struct Avx512Lanes {
    TAQUIN_AVX512 static void copy(Channels& to, const Channels& from) {
        for (int i = 0; i < block_channels; i += 32) store(&to[i], load(&from[i]));
    }

    TAQUIN_AVX512 static void exchange(Channels& sums, const Channels& added, const Channels& removed) {
        for (int i = 0; i < block_channels; i += 32)
            store(&sums[i], _mm512_add_epi16(load(&sums[i]), _mm512_sub_epi16(load(&added[i]), load(&removed[i]))));
    }

    TAQUIN_AVX512 static void activate(Channels& sums) {
        for (int i = 0; i < block_channels; i += 32) {
            const __m512i positive = _mm512_max_epi16(load(&sums[i]), _mm512_setzero_si512());
            const __m512i clamped = _mm512_min_epi16(positive, _mm512_set1_epi16(sum_one));
            store(&sums[i], _mm512_mulhrs_epi16(clamped, clamped));
        }
    }

    TAQUIN_AVX512 static int apply(const Head& head, const Units& terms, const Pools& pools) {
        using Words = std::uint32_t __attribute__((vector_size(64)));
        using Signed = std::int32_t __attribute__((vector_size(64)));
        // Each sum must wait for the last that was added to it, so there are several.
        constexpr int strands = 8;
        static_assert(sizeof(Units) == sizeof(Words));
        __m512i hidden[strands] = {load(&terms)};
#pragma GCC unroll 64
        for (int pair = 0; pair < block_channels; ++pair) {
            __m512i& sum = hidden[pair % strands];
            sum = _mm512_dpwssd_epi32(sum, _mm512_set1_epi32(input_pair(pools, pair)), load(&head.weights[pair]));
        }
        Words sums{};
        for (const __m512i strand : hidden) sums += Words(strand);
        const Signed floors{INT32_MIN};
        const Signed values = Signed(sums) >> hidden_shift;
        const Words totals = Words(values > floors ? values : floors) * Words(load(&head.output));
        std::uint32_t total = 0;
        for (int i = 0; i < unit_count; ++i) total += totals[i];
        return static_cast<std::int32_t>(total) >> output_shift;
    }

private:
    TAQUIN_AVX512 static __m512i load(const void* from) { return _mm512_load_si512(from); }
    TAQUIN_AVX512 static void store(void* to, __m512i value) { _mm512_store_si512(to, value); }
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

    static int apply(const Head& head, const Units& terms, const Pools& pools) {
        constexpr int vectors = unit_count / 4;
        v128_t hidden[vectors];
        for (int i = 0; i < vectors; ++i) hidden[i] = wasm_v128_load(&terms[4 * i]);
        for (int pair = 0; pair < block_channels; ++pair) {
            const v128_t inputs = wasm_i32x4_splat(input_pair(pools, pair));
            for (int i = 0; i < vectors; ++i) {
                const v128_t products = wasm_i32x4_dot_i16x8(inputs, wasm_v128_load(&head.weights[pair][4 * i]));
                hidden[i] = wasm_i32x4_add(hidden[i], products);
            }
        }
        v128_t totals = wasm_i32x4_splat(0);
        for (int i = 0; i < vectors; ++i) {
            const v128_t floors = wasm_i32x4_make(i == 0 ? INT32_MIN : 0, 0, 0, 0);
            const v128_t values = wasm_i32x4_max(wasm_i32x4_shr(hidden[i], hidden_shift), floors);
            totals = wasm_i32x4_add(totals, wasm_i32x4_mul(values, wasm_v128_load(&head.output[4 * i])));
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

/// Calls `work` with the lanes to use.
template <class Work>
auto with_lanes([[maybe_unused]] Instructions instructions, Work work) {
#ifdef TAQUIN_X86
    const auto on_avx512 = [&] { return work(Avx512Lanes{}); };
    if (instructions == Instructions::avx512) return run_with_avx512(on_avx512);
    const auto on_avx2 = [&] { return work(Avx2Lanes{}); };
    if (instructions == Instructions::avx2) return run_with_avx2(on_avx2);
#endif
    return work(BaseLanes{});
}

}  // namespace taquin::learned
