#include "enumerate/board_bits.hpp"

namespace taquin::census {

int order_parity(std::span<const int> items) {
    int inversions = 0;
    for (std::size_t later = 1; later < items.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) inversions += items[earlier] > items[later] ? 1 : 0;
    }
    return inversions % 2;
}

Position BitLayout::position(int cell, std::size_t block, std::size_t bit) const {
    const std::uint64_t word = std::uint64_t{block} * block_words + bit / 64;
    std::vector<int> order(tiles);
    permutation_unrank(2 * (word * word_bits + bit % 64), order);
    if (order_parity(std::span(order).last(block_tiles)) != parity(cell, block)) {
        std::swap(order[tiles - 2], order[tiles - 1]);
    }
    for (int& tile : order) tile += tile >= home ? 1 : 0;
    order.insert(order.begin() + cell, home);
    return {shape, std::move(order), cell};
}

}  // namespace taquin::census
