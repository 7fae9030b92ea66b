#include <map>
#include <string>
#include <vector>

#include "nets/embedded_nets.hpp"
#include "nets/net.hpp"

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

}  // namespace taquin::learned
