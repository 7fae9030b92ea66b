#include "solver/context.hpp"

#include <algorithm>

namespace taquin {

namespace {
constexpr std::uint64_t mebibyte = 1 << 20;

/// The kernel has only run on the host so far, so it takes a card only when asked to.
Device proven_device(Device asked) { return asked == Device::automatic ? Device::cpu : asked; }
}  // namespace

SolverContext::SolverContext(Host given)
    : host(std::move(given)),
      pool(host.resources.threads, host.resources.memory),
      search_memory(std::min({pool.memory / 8 + 4 * mebibyte, pool.memory, 256 * mebibyte})),
      gpu(proven_device(host.resources.device), host.resources.on_notice, host.open_card, host.make_card_engine),
      library(*host.cache, pool, pool.memory - search_memory) {}

}  // namespace taquin
