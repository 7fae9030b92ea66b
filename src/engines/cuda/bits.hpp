#pragma once

#include <bit>
#include <cstdint>

// Single instructions of the card, and the same for the host.

#ifdef __CUDACC__
#define TAQUIN_ON_CARD __device__ __forceinline__
#define TAQUIN_NO_UNROLL _Pragma("unroll 1")
#else
#define TAQUIN_ON_CARD inline
#define TAQUIN_NO_UNROLL
#endif

namespace taquin::cuda {

using Word = std::uint32_t;

inline constexpr Word every_byte = 0x01010101;

#ifdef __CUDACC__

TAQUIN_ON_CARD int count_bits(Word bits) { return __popc(bits); }
TAQUIN_ON_CARD int highest_bit(Word bits) { return 31 - __clz(static_cast<int>(bits)); }
TAQUIN_ON_CARD Word add_byte_products(Word a, Word b, Word sum) { return __dp4a(a, b, sum); }
TAQUIN_ON_CARD Word pick_bytes(Word low, Word high, Word choices) {
    Word picked;
    asm("prmt.b32 %0, %1, %2, %3;" : "=r"(picked) : "r"(low), "r"(high), "r"(choices));
    return picked;
}
template <class T>
TAQUIN_ON_CARD const T* in_card_memory(const T* pointer) {
    __builtin_assume(__isGlobal(pointer));
    return pointer;
}

#else

inline int count_bits(Word bits) { return std::popcount(bits); }
inline int highest_bit(Word bits) { return 31 - std::countl_zero(bits); }

inline Word add_byte_products(Word a, Word b, Word sum) {
    for (int shift = 0; shift < 32; shift += 8) sum += (a >> shift & 255) * (b >> shift & 255);
    return sum;
}

/// Each of the low four hexadecimal digits of `choices` names one of the eight bytes.
inline Word pick_bytes(Word low, Word high, Word choices) {
    const std::uint64_t bytes = std::uint64_t{high} << 32 | low;
    Word picked = 0;
    for (int place = 0; place < 4; ++place) picked |= (bytes >> 8 * (choices >> 4 * place & 7) & 255) << 8 * place;
    return picked;
}

/// Spares the card from asking which of its memories a pointer is for.
template <class T>
const T* in_card_memory(const T* pointer) {
    return pointer;
}

#endif

}  // namespace taquin::cuda
