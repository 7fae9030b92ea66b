#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "nets/net.hpp"

namespace taquin::learned {

/// The bytes of nets/NAME.net, or none if this build does not hold it.
std::span<const std::byte> embedded_net(std::string_view name);

/// For a build that holds none: passes in the bytes of a net, while no search runs. Throws Error if they are damaged.
void add_net(std::string_view name, std::span<const std::byte> bytes);
/// Those that were passed in, else the embedded ones.
std::span<const std::byte> net_bytes(std::string_view name);
/// Each net is read on first use, and all threads share it. It must have bytes.
const Net& shared_net(std::string_view name);

}  // namespace taquin::learned
