#include "solver/context.hpp"

#include <algorithm>

namespace taquin {

namespace {
constexpr std::uint64_t mebibyte = 1 << 20;
}  // namespace

SolverContext::SolverContext(Host given)
    : host(std::move(given)),
      pool(host.resources.threads, host.resources.memory),
      search_memory(std::min({pool.memory / 8 + 4 * mebibyte, pool.memory, 256 * mebibyte})),
      gpu(host.resources.device, host.resources.on_notice, host.open_card, host.make_card_engine),
      library(*host.cache, pool, pool.memory - search_memory) {}

}  // namespace taquin
