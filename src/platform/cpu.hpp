#pragma once

#include <string_view>

#if defined(__x86_64__)
#define TAQUIN_X86 1
/// Marks a function that may only run if `has_avx2()`.
#define TAQUIN_AVX2 __attribute__((target("avx2,fma,bmi,bmi2,popcnt")))
/// The same for `has_avx512()`.
#define TAQUIN_AVX512 __attribute__((target("avx2,fma,bmi,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vnni")))
/// The same for `has_byte_permutes()`.
#define TAQUIN_BYTE_PERMUTES \
    __attribute__((target("avx2,fma,bmi,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vbmi,avx512vbmi2")))
#endif

namespace taquin {

/// Whether the processor has AVX2, FMA and BMI2. False if TAQUIN_PORTABLE is set in the environment.
bool has_avx2();
/// Whether it also has AVX-512, with its byte and word instructions and their dot products.
bool has_avx512();
/// Whether it also has AVX-512 VBMI and VBMI2.
bool has_byte_permutes();

enum class Instructions { portable, avx2, avx512 };
inline Instructions best_instructions() {
    return has_avx512() ? Instructions::avx512 : has_avx2() ? Instructions::avx2 : Instructions::portable;
}

/// Whether processors of this CPUID vendor and signature run `pext` in microcode, at up to hundreds of cycles:
/// AMD's before Zen 3, and Hygon's copies of them.
bool is_pext_microcoded(std::string_view vendor, unsigned signature);
bool has_slow_pext();

#ifdef TAQUIN_X86
template <class Work>
TAQUIN_AVX2 __attribute__((flatten)) auto run_with_avx2(Work& work) {
    return work();
}
template <class Work>
TAQUIN_AVX512 __attribute__((flatten)) auto run_with_avx512(Work& work) {
    return work();
}
#endif

/// Runs `work` on the best instructions at hand: it is compiled twice, with all that it can inline.
/// The choice reads the environment, so wrap a whole loop.
template <class Work>
auto with_best_instructions(Work work) {
#ifdef TAQUIN_X86
    if (has_avx2()) return run_with_avx2(work);
#endif
    return work();
}

inline void prefetch(const void* address) { __builtin_prefetch(address); }
/// For what will not be read again soon.
inline void prefetch_once(const void* address) { __builtin_prefetch(address, 0, 0); }

}  // namespace taquin
