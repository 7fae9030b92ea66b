#include "bounds/multi/colouring.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace taquin::multi {

namespace {

constexpr char first_group = 'a';
constexpr char second_group = 'e';

Arrangements::Counts group_counts(std::string_view letters, char group) {
    Arrangements::Counts counts{};
    for (int colour = 0; colour < 4; ++colour) {
        counts[colour] = static_cast<int>(std::ranges::count(letters, group + colour));
    }
    return counts;
}

Arrangements::Counts mask_counts(std::string_view letters) {
    const auto first = std::ranges::count_if(letters, [](char letter) { return letter < second_group; });
    return {static_cast<int>(std::ssize(letters) - first), static_cast<int>(first), 0, 0};
}

}  // namespace

Arrangements::Arrangements(const Counts& counts) : places_(std::accumulate(counts.begin(), counts.end(), 0)) {
    assert(count(counts) <= 0x10000);
    std::vector<std::uint32_t> colours;
    for (std::uint32_t colour = 0; colour < 4; ++colour) colours.insert(colours.end(), counts[colour], colour);
    do {
        std::uint32_t code = 0;
        for (const std::uint32_t colour : colours) code = code << 1 | (colour & 1) | (colour >> 1) << places_;
        codes_.push_back(code);
    } while (std::next_permutation(colours.begin(), colours.end()));

    ranks_.resize(std::ranges::max(codes_) + 1);
    for (std::uint32_t rank = 0; rank < size(); ++rank) ranks_[codes_[rank]] = static_cast<std::uint16_t>(rank);
}

std::uint64_t Arrangements::count(const Counts& counts) {
    std::uint64_t ways = 1;
    std::uint64_t places = 0;
    for (const int tiles : counts) {
        for (int tile = 1; tile <= tiles; ++tile) ways = ways * ++places / tile;
    }
    return ways;
}

Colouring::Colouring(Shape shape, std::string_view letters)
    : rows_(shape.rows),
      masks_(mask_counts(letters)),
      first_(group_counts(letters, first_group)),
      second_(group_counts(letters, second_group)),
      block_entries_(sizes(letters).block_words() * 64) {
    assert(std::ssize(letters) == shape.cells() - 1);
    for (std::size_t tile = 0; tile < letters.size(); ++tile) {
        const int colour = letters[tile] - first_group;
        colours_[tile] = static_cast<std::uint8_t>((colour < 4 ? 1 : 0) << first_group_bit | (colour & 1) << low_bit |
                                                   (colour >> 1 & 1) << high_bit);
    }
}

Colouring::Sizes Colouring::sizes(std::string_view letters) {
    return {mask_counts(letters)[1], Arrangements::count(mask_counts(letters)),
            Arrangements::count(group_counts(letters, first_group)),
            Arrangements::count(group_counts(letters, second_group))};
}

}  // namespace taquin::multi
