#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "platform/pages.hpp"
#include "puzzle/permutation.hpp"
#include "puzzle/position.hpp"

namespace taquin::census {

using Word = std::uint64_t;

/// Gives each solvable board a bit, by the blank's cell and the rank of the order in which the tiles are read.
///
/// The blank's cell fixes the parity of the order, so half the rank is enough. The 60 orders that differ only in their
/// last 5 tiles share a word, and those that differ only in their last 8 share a block of 336 words.
struct BitLayout {
    static constexpr int most_word_tiles = 5;
    static constexpr int most_block_tiles = 8;
    static constexpr std::size_t most_block_words = factorials[most_block_tiles] / factorials[most_word_tiles];

    BitLayout(Shape board_shape, int blank_home) : shape(board_shape), home(blank_home) {}

    /// The parity of the order of the last `block_tiles` tiles, which all boards of a block share.
    int parity(int cell, std::size_t block) const {
        std::size_t inversions = (shape.cols - 1) * (cell / shape.cols + home / shape.cols);
        for (int radix = block_tiles + 1; radix <= tiles; block /= radix++) inversions += block % radix;
        return static_cast<int>(inversions % 2);
    }

    /// The board of a bit, which is counted from the start of its block at 64 to a word.
    Position position(int cell, std::size_t block, std::size_t bit) const;

    Shape shape;
    int home;
    int tiles = shape.cells() - 1;
    int word_tiles = std::min(tiles, most_word_tiles);
    int block_tiles = std::min(tiles, most_block_tiles);
    std::size_t word_bits = factorials[word_tiles] / 2;
    std::size_t block_words = factorials[block_tiles] / factorials[word_tiles];
    /// For each cell of the blank.
    std::size_t blocks = factorials[tiles] / factorials[block_tiles];
};

/// 1 if the items are in an odd order.
int order_parity(std::span<const int> items);

/// Room for the words of one block.
struct alignas(64) Block : std::array<Word, BitLayout::most_block_words> {};

/// A set of boards.
class BoardBits {
public:
    /// Only fresh blocks can lead to new boards, so only they are read.
    enum class Age : std::uint8_t { empty, fresh, old };

    explicit BoardBits(const BitLayout& layout)
        : blocks_(layout.blocks),
          block_words_(layout.block_words),
          words_(std::uint64_t{sizeof(Word)} * layout.shape.cells() * blocks_ * block_words_),
          ages_(layout.shape.cells() * blocks_) {}

    Word* words(int cell, std::size_t block) { return &words_.as<Word>()[place(cell, block) * block_words_]; }
    const Word* words(int cell, std::size_t block) const {
        return &words_.as<Word>()[place(cell, block) * block_words_];
    }
    Age& age(int cell, std::size_t block) { return ages_[place(cell, block)]; }
    bool is_fresh(int cell, std::size_t block) const { return ages_[place(cell, block)] == Age::fresh; }

    std::array<std::span<std::byte>, 2> storage() {
        return {words_.as<std::byte>(), std::as_writable_bytes(std::span(ages_))};
    }
    std::array<std::span<const std::byte>, 2> storage() const {
        return {words_.as<std::byte>(), std::as_bytes(std::span(ages_))};
    }

private:
    std::size_t place(int cell, std::size_t block) const { return cell * blocks_ + block; }

    std::size_t blocks_;
    std::size_t block_words_;
    Pages words_;
    std::vector<Age> ages_;
};

/// The union of what is put into it, for one block. It is cleared only once something comes.
class Gathering {
public:
    explicit Gathering(const BitLayout& layout) : size_(layout.block_words) {}

    bool empty() const { return empty_; }
    const Word* words() const { return block_.data(); }

    /// For adding bits.
    Word* open() {
        if (std::exchange(empty_, false)) std::fill_n(block_.data(), size_, 0);
        return block_.data();
    }

    void add(const Word* words) {
        if (std::exchange(empty_, false)) {
            std::copy_n(words, size_, block_.data());
        } else {
            unite(block_.data(), words, size_);
        }
    }
    void add_if_fresh(const BoardBits& boards, int cell, std::size_t block) {
        if (boards.is_fresh(cell, block)) add(boards.words(cell, block));
    }

    static void unite(Word* __restrict to, const Word* __restrict from, std::size_t size) {
        for (std::size_t word = 0; word < size; ++word) to[word] |= from[word];
    }

private:
    Block block_;
    std::size_t size_;
    bool empty_ = true;
};

}  // namespace taquin::census
