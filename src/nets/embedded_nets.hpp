#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace taquin::learned {

/// The bytes of nets/NAME.net, or none if this build does not hold it.
std::span<const std::byte> embedded_net(std::string_view name);

}  // namespace taquin::learned
