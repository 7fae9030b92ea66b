#include "platform/cpu.hpp"

#include <array>
#include <cstdlib>

#ifdef TAQUIN_X86
#include <cpuid.h>
#endif

namespace taquin {

bool has_avx2() {
#ifdef TAQUIN_X86
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2") &&
           std::getenv("TAQUIN_PORTABLE") == nullptr;
#else
    return false;
#endif
}

bool has_avx512() {
#ifdef TAQUIN_X86
    return has_avx2() && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512vnni");
#else
    return false;
#endif
}

bool has_byte_permutes() {
#ifdef TAQUIN_X86
    return has_avx512() && __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2");
#else
    return false;
#endif
}

bool is_pext_microcoded(std::string_view vendor, unsigned signature) {
    constexpr unsigned zen3_family = 0x19;
    const unsigned family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    return (vendor == "AuthenticAMD" || vendor == "HygonGenuine") && family < zen3_family;
}

bool has_slow_pext() {
#ifdef TAQUIN_X86
    static const bool slow = [] {
        std::array<unsigned, 3> vendor{};
        unsigned signature = 0;
        unsigned unused = 0;
        __get_cpuid(0, &unused, &vendor[0], &vendor[2], &vendor[1]);
        __get_cpuid(1, &signature, &unused, &unused, &unused);
        return is_pext_microcoded({reinterpret_cast<const char*>(vendor.data()), sizeof vendor}, signature);
    }();
    return slow;
#else
    return false;
#endif
}

}  // namespace taquin
