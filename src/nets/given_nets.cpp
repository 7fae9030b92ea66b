#include <atomic>
#include <map>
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
    struct Loaded {
        std::string name;
        Net net;
        const Loaded* next;
    };
    // No lock, which a forked child could find taken. Never freed: a thread may still be searching at the exit.
    static std::atomic<const Loaded*> first;
    for (const Loaded* loaded = first; loaded != nullptr; loaded = loaded->next) {
        if (loaded->name == name) return loaded->net;
    }
    auto* loaded = new Loaded{std::string(name), Net::from_bytes(net_bytes(name)), first};
    while (!first.compare_exchange_weak(loaded->next, loaded)) {
    }
    return loaded->net;
}

}  // namespace taquin::learned
