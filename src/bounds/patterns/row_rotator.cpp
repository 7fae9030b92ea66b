#include "bounds/patterns/row_rotator.hpp"

#include <algorithm>
#include <cstring>

#include "platform/cpu.hpp"

namespace taquin {

namespace {

constexpr std::uint32_t lanes = BitBlock::lanes;
constexpr std::uint32_t block_words = lanes * BitBlock::height;
using Words = BitBlock::Words;

/// The word that holds this bit of all rows, after each block is transposed.
std::uint32_t transposed_place(std::uint32_t bit) {
    return bit / block_words * block_words + bit % 32 * lanes + bit / 32 % lanes;
}

}  // namespace

RowRotator::RowRotator(const GroupIndex& index, int from_slot, int to_slot)
    : row_words_(BitBlock::row_words(index.orders())), origin_(std::size_t{32} * row_words_) {
    const auto place = [&](std::uint32_t bit) { return row_words_ < lanes ? bit : transposed_place(bit); };
    for (std::uint32_t bit = 0; bit < origin_.size(); ++bit) {
        origin_[place(bit)] = place(bit < index.orders() ? index.lookup().rotate(bit, from_slot, to_slot) : bit);
    }
}

void RowRotator::merge(Batch& batch, std::vector<std::uint32_t>& scratch) const {
    if (batch.size == 0) return;
    // Unused rows read any valid source, and are not written back.
    std::fill(batch.sources.begin() + batch.size, batch.sources.end(), batch.sources[0]);
    scratch.resize(origin_.size());
    with_best_instructions(
        [&] { row_words_ < lanes ? merge_short_rows(batch) : merge_long_rows(batch, scratch.data()); });
    batch.size = 0;
}

void RowRotator::merge_short_rows(const Batch& batch) const {
    BitBlock source{};
    BitBlock target{};
    for (int row = 0; row < batch.size; ++row) source.load(row, batch.sources[row], row_words_);
    source.transpose();
    for (std::uint32_t bit = 0; bit < origin_.size(); ++bit) {
        target.rows[bit % 32][bit / 32] = source.rows[origin_[bit] % 32][origin_[bit] / 32];
    }
    target.transpose();
    for (int row = 0; row < batch.size; ++row) {
        for (std::uint32_t word = 0; word < row_words_; ++word) batch.targets[row][word] |= target.rows[row][word];
    }
}

void RowRotator::merge_long_rows(const Batch& batch, std::uint32_t* transposed) const {
    constexpr std::uint32_t words_ahead = 32;
    BitBlock block;
    for (std::uint32_t word = 0; word < row_words_; word += lanes) {
        for (int row = 0; row < rows_at_once; ++row) {
            block.load(row, batch.sources[row] + word, lanes);
            prefetch(batch.sources[row] + std::min(word + words_ahead, row_words_));
        }
        block.transpose();
        std::memcpy(transposed + std::size_t{32} * word, &block, sizeof block);
    }
    const std::uint16_t* origin = origin_.data();
    for (std::uint32_t word = 0; word < row_words_; word += lanes) {
        for (Words& row : block.rows) {
            row = Words{transposed[origin[0]], transposed[origin[1]], transposed[origin[2]], transposed[origin[3]],
                        transposed[origin[4]], transposed[origin[5]], transposed[origin[6]], transposed[origin[7]]};
            origin += lanes;
        }
        block.transpose();
        for (int row = 0; row < batch.size; ++row) {
            Words merged;
            std::memcpy(&merged, batch.targets[row] + word, sizeof merged);
            merged |= block.rows[row];
            std::memcpy(batch.targets[row] + word, &merged, sizeof merged);
            prefetch(batch.targets[row] + std::min(word + words_ahead, row_words_));
        }
    }
}

}  // namespace taquin
