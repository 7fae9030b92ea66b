#include "platform/cpu.hpp"

#include <cstdlib>

namespace taquin {

bool has_avx2() {
#ifdef TAQUIN_X86
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2") &&
           std::getenv("TAQUIN_PORTABLE") == nullptr;
#else
    return false;
#endif
}

}  // namespace taquin
