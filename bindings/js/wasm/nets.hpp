#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace taquin::wasm {

/// From now on, the engine finds these bytes as nets/NAME.net. Throws Error unless they are an undamaged net.
void add_net(std::string_view name, std::span<const std::byte> bytes);

}  // namespace taquin::wasm
