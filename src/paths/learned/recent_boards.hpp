#pragma once

#include <algorithm>
#include <cstdint>

#include "platform/pages.hpp"

namespace taquin::learned {

/// The boards that a beam kept at the last few depths, by their hashes. It forgets, which only costs time.
class RecentBoards {
public:
    static std::uint64_t bytes(int width) {
        return sizeof(std::uint32_t) *
               std::clamp<std::uint64_t>(std::uint64_t{16} * std::max(width, 1), 1U << 14, 1U << 31);
    }

    explicit RecentBoards(int width) : pages_(bytes(width)), size_(bytes(width) / sizeof(std::uint32_t)) {}

    std::uint32_t& entry(std::uint64_t hash) { return pages_.as<std::uint32_t>()[(hash >> 32) * size_ >> 32]; }

    /// Returns whether the board is new, or has only been seen deeper. If two threads race, both may be told so.
    bool insert(std::uint64_t hash, int depth) {
        constexpr std::uint32_t longest_memory = 64;
        const std::uint32_t tag = static_cast<std::uint32_t>(hash) + depth;
        if (tag - __atomic_load_n(&entry(hash), __ATOMIC_RELAXED) < longest_memory) return false;
        __atomic_store_n(&entry(hash), tag, __ATOMIC_RELAXED);
        return true;
    }

private:
    Pages pages_;
    std::uint64_t size_;
};

}  // namespace taquin::learned
