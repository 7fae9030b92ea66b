#include "nets.hpp"

#include <map>
#include <string>
#include <vector>

#include "nets/embedded_nets.hpp"
#include "nets/net.hpp"

namespace taquin {

namespace {
/// Each instance of the module has its own.
std::map<std::string, std::vector<std::byte>, std::less<>> nets;
}  // namespace

void wasm::add_net(std::string_view name, std::span<const std::byte> bytes) {
    learned::Net::from_bytes(bytes);
    nets.try_emplace(std::string(name), bytes.begin(), bytes.end());
}

std::span<const std::byte> learned::embedded_net(std::string_view name) {
    const auto found = nets.find(name);
    if (found == nets.end()) return {};
    return found->second;
}

}  // namespace taquin
