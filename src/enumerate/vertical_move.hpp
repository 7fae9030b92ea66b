#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "enumerate/board_bits.hpp"

namespace taquin::census {

/// A step of the blank between two cells of a column, made on a whole block of boards at once.
///
/// The step rotates a window of the order, as wide as the board, and so changes only those digits of the rank. Where
/// the window begins decides what moves: runs of words between blocks, pieces of words within a block, or bits within
/// each word. It takes boards of up to 4 columns.
class VerticalMove {
public:
    VerticalMove(const BitLayout& layout, int from, int to);

    /// Adds the boards of `block` that the step makes from those in the fresh blocks of `boards`.
    void gather(const BoardBits& boards, std::size_t block, Gathering& gathering) const {
        if (!run_sources_.empty()) return gather_runs(boards, block, gathering);
        if (!boards.is_fresh(from_, block)) return;
        const Word* __restrict from = boards.words(from_, block);
        Word* __restrict to = gathering.open();
        const Shuffle& shuffle = shuffles_[layout_.parity(to_, block)];
        for (const Piece& piece : shuffle.pieces) to[piece.to] |= std::rotl(from[piece.from], piece.turn) & piece.mask;
        for (const Slide& slide : shuffle.slides) slide.apply(from, to, layout_.block_words);
    }

private:
    /// Bits that go from one word to another together.
    struct Piece {
        Word mask;
        std::uint16_t from;
        std::uint16_t to;
        int turn;
    };

    /// The bits that move by `shift` within each word.
    struct Slide {
        void apply(const Word* __restrict from, Word* __restrict to, std::size_t size) const {
            if (shift >= 0) {
                for (std::size_t word = 0; word < size; ++word) to[word] |= (from[word] << shift) & masks[word];
            } else {
                for (std::size_t word = 0; word < size; ++word) to[word] |= (from[word] >> -shift) & masks[word];
            }
        }

        Block masks;
        int shift;
    };

    /// One of the two lists is empty.
    struct Shuffle {
        std::vector<Piece> pieces;
        std::vector<Slide> slides;
    };

    void gather_runs(const BoardBits& boards, std::size_t block, Gathering& gathering) const {
        const std::size_t size = layout_.block_words;
        const std::size_t first = block * size;
        const std::size_t run = first / run_words_ % run_sources_.size();
        const std::size_t origin = first - run * run_words_;
        if (run_words_ >= size) {
            return gathering.add_if_fresh(boards, from_, (origin + run_sources_[run] * run_words_) / size);
        }
        for (std::size_t word = 0, next = run; word < size; word += run_words_, ++next) {
            const std::size_t source = origin + run_sources_[next] * run_words_;
            // Runs exist only where blocks have their full size, and a constant divides faster.
            if (!boards.is_fresh(from_, source / BitLayout::most_block_words)) continue;
            Gathering::unite(gathering.open() + word, boards.words(from_, 0) + source, run_words_);
        }
    }

    int window() const { return std::min(from_, to_); }
    /// Takes the step back, on an order whose window begins at `start`.
    void undo(std::vector<int>& order, int start) const;
    void plan_runs();
    void plan_shuffles();

    BitLayout layout_;
    int from_;
    int to_;
    std::size_t run_words_ = 0;
    /// For each run, which one it comes from. The pattern repeats.
    std::vector<std::size_t> run_sources_;
    /// By the parity of the block.
    std::array<Shuffle, 2> shuffles_;
};

}  // namespace taquin::census
