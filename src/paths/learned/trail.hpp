#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace taquin::learned {

/// A beam's whole history in a few bits a board: the ways to the children that it kept.
/// That is enough to find each parent, because children keep their parents' order.
template <int ways>
class Trail {
public:
    static constexpr std::size_t per_word = 32 / ways;

    void add_depth(std::size_t boards) { depths_.emplace_back((boards + per_word - 1) / per_word); }

    // Both speak of the last depth. Bit `n` stands for the way `n`.
    void keep(std::size_t board, unsigned kept) { depths_.back()[board / per_word] |= kept << shift(board); }
    unsigned kept(std::size_t board) const {
        return depths_.back()[board / per_word] >> shift(board) & ((1U << ways) - 1);
    }

    struct Route {
        /// A board of depth 0.
        std::size_t start;
        std::vector<int> taken;
    };
    Route route_to(int depth, std::size_t board) const {
        std::vector<int> taken(depth);
        while (depth-- > 0) {
            const std::vector<std::uint32_t>& words = depths_[depth];
            std::size_t word = 0;
            for (; board >= static_cast<std::size_t>(std::popcount(words[word])); ++word) {
                board -= std::popcount(words[word]);
            }
            std::uint32_t bits = words[word];
            for (; board > 0; --board) bits &= bits - 1;
            taken[depth] = std::countr_zero(bits) % ways;
            board = word * per_word + std::countr_zero(bits) / ways;
        }
        return {board, taken};
    }

private:
    static unsigned shift(std::size_t board) { return ways * (board % per_word); }

    std::vector<std::vector<std::uint32_t>> depths_;
};

}  // namespace taquin::learned
