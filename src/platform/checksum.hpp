#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace taquin {

/// XXH3: the same value on every platform.
std::uint64_t checksum(std::span<const std::byte> bytes, std::uint64_t seed = 0);

}  // namespace taquin
