#include "platform/machine.hpp"
#include "taquin/error.hpp"
#include "taquin/solver.hpp"

namespace taquin {

Resources granted(const Resources& resources) {
    constexpr int max_threads = 4096;
    if (resources.threads < 0 || resources.threads > max_threads)
        throw Error("the work takes 1 to " + std::to_string(max_threads) + " threads");
    const std::uint64_t memory = usable_memory(resources.memory);
    return {.threads = usable_threads(resources.threads, memory),
            .memory = memory,
            .cache = resources.cache.value_or(default_cache_folder())};
}

}  // namespace taquin
