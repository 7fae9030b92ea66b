#include "solver/context.hpp"

#include <algorithm>

#include "platform/machine.hpp"

namespace taquin {

namespace {
constexpr std::uint64_t mebibyte = 1 << 20;
}  // namespace

SolverContext::SolverContext(const Resources& resources)
    : pool(granted(resources).threads, usable_memory(resources.memory)),
      search_memory(std::min({pool.memory / 8 + 4 * mebibyte, pool.memory, 256 * mebibyte})),
      gpu(resources.device, resources.on_notice),
      library(TableStore(resources.cache.value_or(default_cache_folder()), cache_limit(pool.memory)), pool,
              pool.memory - search_memory) {}

}  // namespace taquin
