#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <type_traits>

namespace taquin {

/// 20! is the largest factorial below 2^64.
inline constexpr int max_permutation_items = 20;

inline constexpr auto factorials = [] {
    std::array<std::uint64_t, max_permutation_items + 1> table{1};
    for (std::size_t n = 1; n < table.size(); ++n) table[n] = table[n - 1] * n;
    return table;
}();

/// The 0-based place of `items` among all their orders: the Lehmer code. They are distinct, and below 32.
template <class Items>
constexpr std::uint64_t permutation_rank(const Items& items) {
    const std::size_t size = std::size(items);
    std::uint64_t rank = 0;
    std::uint32_t later = 0;
    for (std::size_t place = 0; place < size; ++place) {
        const std::uint32_t bit = 1U << items[size - 1 - place];
        rank += factorials[place] * std::popcount(later & (bit - 1));
        later |= bit;
    }
    return rank;
}

/// Fills `items` with the order of 0, 1, 2... that has this rank.
template <class Items>
constexpr void permutation_unrank(std::uint64_t rank, Items&& items) {
    const std::size_t size = std::size(items);
    std::uint32_t unused = ~0U;
    for (std::size_t place = 0; place < size; ++place) {
        const std::uint64_t weight = factorials[size - 1 - place];
        std::uint32_t candidates = unused;
        for (std::uint64_t skip = rank / weight; skip > 0; --skip) candidates &= candidates - 1;
        rank %= weight;
        const int item = std::countr_zero(candidates);
        items[place] = static_cast<std::remove_reference_t<decltype(items[place])>>(item);
        unused ^= 1U << item;
    }
}

}  // namespace taquin
