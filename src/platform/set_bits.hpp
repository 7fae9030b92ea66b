#pragma once

#include <array>
#include <cstdint>

namespace taquin {

/// For each byte, the numbers of its set bits: a byte each, from the lowest up, and then zeros.
inline constexpr auto set_bits_of = [] {
    std::array<std::uint64_t, 256> lists{};
    for (unsigned byte = 0; byte < lists.size(); ++byte) {
        for (int bit = 7; bit >= 0; --bit) {
            if ((byte >> bit & 1) != 0) lists[byte] = lists[byte] << 8 | bit;
        }
    }
    return lists;
}();

}  // namespace taquin
