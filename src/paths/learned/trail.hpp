#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "taquin/moves.hpp"

namespace taquin::learned {

/// A beam's whole history in four bits a board: the moves to the children that it kept.
/// That is enough to find each parent, because children keep their parents' order.
class Trail {
public:
    void add_depth(std::size_t boards) { depths_.emplace_back((boards + per_word - 1) / per_word); }

    // Both speak of the last depth. Bit `n` stands for the move `n`.
    void keep(std::size_t board, unsigned moves) { depths_.back()[board / per_word] |= moves << shift(board); }
    unsigned kept(std::size_t board) const { return depths_.back()[board / per_word] >> shift(board) & 15U; }

    /// From the only board of depth 0.
    Path path_to(int depth, std::size_t board) const {
        Path path(depth);
        while (depth-- > 0) {
            const std::vector<std::uint32_t>& words = depths_[depth];
            std::size_t word = 0;
            for (; board >= static_cast<std::size_t>(std::popcount(words[word])); ++word) {
                board -= std::popcount(words[word]);
            }
            std::uint32_t bits = words[word];
            for (; board > 0; --board) bits &= bits - 1;
            path[depth] = static_cast<Move>(std::countr_zero(bits) % 4);
            board = word * per_word + std::countr_zero(bits) / 4;
        }
        return path;
    }

private:
    static constexpr std::size_t per_word = 8;
    static unsigned shift(std::size_t board) { return 4 * (board % per_word); }

    std::vector<std::vector<std::uint32_t>> depths_;
};

}  // namespace taquin::learned
