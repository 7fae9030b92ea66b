#pragma once

#include <cstdint>
#include <cstring>

namespace taquin {

/// Eight 32x32 bit matrices side by side: 256 bits of each of 32 rows.
struct BitBlock {
    static constexpr int height = 32;
    static constexpr std::uint32_t lanes = 8;
    using Words = std::uint32_t __attribute__((vector_size(4 * lanes)));

    /// The words of a row of bits, padded to whole blocks once it fills one.
    static constexpr std::uint32_t row_words(std::uint32_t bits) {
        const std::uint32_t words = (bits + 31) / 32;
        return words < lanes ? words : (words + lanes - 1) / lanes * lanes;
    }

    /// Reads a row that is `row_words` long, from `words` on.
    void load(int row, const std::uint32_t* words, std::uint32_t row_words) {
        if (row_words >= lanes) {
            std::memcpy(&rows[row], words, sizeof(Words));
            return;
        }
        for (std::uint32_t lane = 0; lane < row_words; ++lane) rows[row][lane] = words[lane];
    }

    /// Afterwards `rows[bit % 32][bit / 32]` holds that bit of all rows.
    void transpose() {
        swap_corners<16, 0x0000ffff>();
        swap_corners<8, 0x00ff00ff>();
        swap_corners<4, 0x0f0f0f0f>();
        swap_corners<2, 0x33333333>();
        swap_corners<1, 0x55555555>();
    }

    Words rows[height];

private:
    template <int half, std::uint32_t low_bits>
    void swap_corners() {
#ifndef __EMSCRIPTEN__
#pragma GCC unroll 32
#endif
        for (int row = 0; row < height; ++row) {
            if ((row & half) != 0) continue;
            const Words differing = ((rows[row] >> half) ^ rows[row + half]) & low_bits;
            rows[row + half] ^= differing;
            rows[row] ^= differing << half;
        }
    }
};

}  // namespace taquin
