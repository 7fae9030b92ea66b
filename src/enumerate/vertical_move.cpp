#include "enumerate/vertical_move.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>

namespace taquin::census {

VerticalMove::VerticalMove(const BitLayout& layout, int from, int to) : layout_(layout), from_(from), to_(to) {
    if (layout.tiles - window() > layout.block_tiles) {
        plan_runs();
    } else {
        plan_shuffles();
    }
}

void VerticalMove::undo(std::vector<int>& order, int start) const {
    const auto first = order.begin() + start;
    const auto last = first + layout_.shape.cols;
    std::rotate(first, from_ < to_ ? first + 1 : last - 1, last);
}

void VerticalMove::plan_runs() {
    std::vector<int> order(layout_.tiles - window());
    const std::uint64_t run_orders = factorials[order.size() - layout_.shape.cols];
    run_words_ = run_orders / factorials[layout_.word_tiles];
    for (std::uint64_t rank = 0; rank < factorials[order.size()]; rank += run_orders) {
        permutation_unrank(rank, order);
        undo(order, 0);
        run_sources_.push_back(permutation_rank(order) / run_orders);
    }
}

void VerticalMove::plan_shuffles() {
    const std::size_t bits = layout_.word_bits;
    // Sorted so that pieces in a row write to different words, and need not wait for each other.
    std::array<std::map<std::tuple<int, std::uint16_t, std::uint16_t>, Word>, 2> masks;
    std::vector<int> order(layout_.block_tiles);
    std::vector<int> before;
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t rank = 0; rank < factorials[order.size()]; ++rank, std::ranges::next_permutation(order)) {
        before = order;
        undo(before, window() - (layout_.tiles - layout_.block_tiles));
        const std::size_t from = permutation_rank(before) / 2;
        const std::size_t to = rank / 2;
        const int shift = static_cast<int>(to % bits) - static_cast<int>(from % bits);
        masks[order_parity(order)][{shift, to / bits, from / bits}] |= Word{1} << (to % bits);
    }

    const bool within_words = layout_.tiles - window() <= layout_.word_tiles;
    for (const int parity : {0, 1}) {
        auto& [pieces, slides] = shuffles_[parity];
        for (const auto& [key, mask] : masks[parity]) {
            const auto [shift, to, from] = key;
            if (within_words) {
                if (slides.empty() || slides.back().shift != shift) slides.push_back({{}, shift});
                slides.back().masks[to] = mask;
            } else {
                pieces.push_back({mask, from, to, shift});
            }
        }
    }
}

}  // namespace taquin::census
