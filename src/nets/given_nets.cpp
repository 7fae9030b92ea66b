#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "nets/embedded_nets.hpp"

namespace taquin::learned {

namespace {
std::map<std::string, std::vector<std::byte>, std::less<>> given;
}  // namespace

void add_net(std::string_view name, std::span<const std::byte> bytes) {
    Net::from_bytes(bytes);
    given.try_emplace(std::string(name), bytes.begin(), bytes.end());
}

std::span<const std::byte> net_bytes(std::string_view name) {
    const auto found = given.find(name);
    return found != given.end() ? found->second : embedded_net(name);
}

const Net& shared_net(std::string_view name) {
    static std::mutex mutex;
    // Never destroyed: a thread may still be searching when the process exits.
    static auto& nets = *new std::map<std::string, Net, std::less<>>;
    const std::lock_guard lock(mutex);
    if (!nets.contains(name)) nets.emplace(name, Net::from_bytes(net_bytes(name)));
    return nets.find(name)->second;
}

}  // namespace taquin::learned
