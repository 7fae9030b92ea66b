#include "solver/workshop.hpp"

#include <algorithm>

#include "platform/machine.hpp"

namespace taquin {

namespace {
constexpr std::uint64_t mebibyte = 1 << 20;
}  // namespace

Workshop::Workshop(const Resources& resources)
    : threads(granted(resources).threads),
      memory(usable_memory(resources.memory)),
      search_memory(std::min(memory / 8 + 4 * mebibyte, std::min(memory, 256 * mebibyte))),
      library(TableStore(resources.cache.value_or(default_cache_folder()), cache_limit(memory)),
              memory - search_memory) {}

}  // namespace taquin
