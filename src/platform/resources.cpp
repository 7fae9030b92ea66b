#include "platform/machine.hpp"
#include "taquin/error.hpp"
#include "taquin/solver.hpp"

namespace taquin {

Resources granted(Resources resources) {
    constexpr int max_threads = 4096;
    if (resources.threads < 0 || resources.threads > max_threads)
        throw Error("the work takes 1 to " + std::to_string(max_threads) + " threads");
    resources.memory = usable_memory(resources.memory);
    resources.threads = usable_threads(resources.threads, resources.memory);
    if (!resources.cache) resources.cache = default_cache_folder();
    return resources;
}

}  // namespace taquin
