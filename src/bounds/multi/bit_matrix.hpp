#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace taquin::multi {

/// The size of a matrix of bits whose rows each start on a word.
struct MatrixSize {
    std::uint32_t rows = 0;
    std::uint32_t cols = 0;

    std::uint32_t row_words() const { return (cols + 63) / 64; }
    std::size_t words() const { return std::size_t{rows} * row_words(); }
    MatrixSize transposed() const { return {cols, rows}; }
};

/// Four squares of 64x64 bits, side by side so that vector instructions transpose them together.
class BitSquares {
public:
    static constexpr std::uint32_t count = 4;

    std::uint64_t& row(std::uint32_t square, std::uint32_t row) { return rows_[row][square]; }

    void transpose() {
        for (int first = 0; first < 8; ++first) transpose_eight<8>(first);
        for (int first = 0; first < 64; first += 8) transpose_eight<1>(first);
    }

private:
    using Row = std::array<std::uint64_t, count>;
    using Vector = std::uint64_t __attribute__((vector_size(sizeof(Row))));

    /// Three of the six rounds, on eight rows that fit in registers.
    template <int Stride>
    void transpose_eight(int first) {
        Vector rows[8];
#pragma GCC unroll 8
        for (int i = 0; i < 8; ++i) __builtin_memcpy(&rows[i], &rows_[first + i * Stride], sizeof(Row));
#pragma GCC unroll 3
        for (int gap = 4; gap > 0; gap /= 2) {
            const int shift = gap * Stride;
            const std::uint64_t low_halves = ~std::uint64_t{0} / ((std::uint64_t{1} << shift) + 1);
#pragma GCC unroll 8
            for (int i = 0; i < 8; ++i) {
                if ((i & gap) != 0) continue;
                const Vector difference = ((rows[i] >> shift) ^ rows[i + gap]) & low_halves;
                rows[i] ^= difference << shift;
                rows[i + gap] ^= difference;
            }
        }
#pragma GCC unroll 8
        for (int i = 0; i < 8; ++i) __builtin_memcpy(&rows_[first + i * Stride], &rows[i], sizeof(Row));
    }

    alignas(sizeof(Row)) std::array<Row, 64> rows_{};
};

/// Sets bit i of the target's row `scatter[j]` wherever bit j of the source's row `gather[i]` is set.
/// Rows are cheap to reorder and columns are not, so the transposition lets both be reordered as rows.
inline void or_transposed(const std::uint64_t* source, MatrixSize size, const std::uint16_t* gather,
                          const std::uint16_t* scatter, std::uint64_t* target, BitSquares& squares) {
    const std::uint32_t across = size.row_words();
    const std::uint32_t down = size.transposed().row_words();
    for (std::uint32_t done = 0; done < across * down; done += BitSquares::count) {
        const std::uint32_t count = std::min(BitSquares::count, across * down - done);
        for (std::uint32_t square = 0; square < count; ++square) {
            const std::size_t y = (done + square) / across;
            const std::size_t x = (done + square) % across;
            const auto rows = std::min<std::uint32_t>(64, size.rows - y * 64);
#pragma GCC unroll 4
            for (std::uint32_t i = 0; i < rows; ++i) {
                squares.row(square, i) = source[gather[y * 64 + i] * std::size_t{across} + x];
            }
            for (std::uint32_t i = rows; i < 64; ++i) squares.row(square, i) = 0;
        }
        squares.transpose();
        for (std::uint32_t square = 0; square < count; ++square) {
            const std::size_t y = (done + square) / across;
            const std::size_t x = (done + square) % across;
            const auto cols = std::min<std::uint32_t>(64, size.cols - x * 64);
#pragma GCC unroll 4
            for (std::uint32_t j = 0; j < cols; ++j) {
                target[scatter[x * 64 + j] * std::size_t{down} + y] |= squares.row(square, j);
            }
        }
    }
}

}  // namespace taquin::multi
