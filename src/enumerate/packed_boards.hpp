#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "platform/cpu.hpp"
#include "puzzle/position.hpp"

namespace taquin::census {

/// Writes boards of any size as a few words each, end to end. The blank is written as 0, so its cell is kept elsewhere.
class Packing {
public:
    using Words = std::span<std::uint64_t>;

    Packing(Shape shape, int home)
        : shape_(shape),
          home_(home),
          bits_(static_cast<int>(std::bit_width(static_cast<unsigned>(shape.cells() - 1)))),
          per_word_(64 / bits_),
          width_((shape.cells() + per_word_ - 1) / per_word_) {}

    /// The words of one board.
    std::size_t width() const { return width_; }

    std::vector<std::uint64_t> goal() const {
        std::vector<std::uint64_t> board(width_);
        for (int cell = 0; cell < shape_.cells(); ++cell) {
            if (cell != home_) field(cell).flip(board.data(), cell);
        }
        return board;
    }

    Position position(const std::uint64_t* board, int blank) const {
        Position position{shape_, std::vector<int>(shape_.cells()), blank};
        for (int cell = 0; cell < shape_.cells(); ++cell) {
            position.tiles[cell] = cell == blank ? home_ : static_cast<int>(field(cell).get(board));
        }
        return position;
    }

    /// Takes the blank of every board along a row or a column.
    void slide(Words boards, int from, int to) const {
        const int stride = (from / shape_.cols == to / shape_.cols ? 1 : shape_.cols) * (to > from ? 1 : -1);
        for (int cell = from; cell != to; cell += stride) {
            const Field blank = field(cell);
            const Field next = field(cell + stride);
            for (std::size_t at = 0; at < boards.size(); at += width_) {
                const std::uint64_t tile = next.get(&boards[at]);
                next.flip(&boards[at], tile);
                blank.flip(&boards[at], tile);
            }
        }
    }

    static std::size_t slots_for(std::size_t boards) { return std::bit_ceil(boards + boards / 4 + 1); }

    /// Keeps the first copy of each board, in order, and returns them. `slots` is scratch for a hash table.
    Words remove_repeats(Words boards, Words slots) const {
        // A slot holds the top of a hash, and where its board ends.
        constexpr std::uint64_t end_mask = (std::uint64_t{1} << 40) - 1;
        const std::size_t lookahead = 16 * width_;
        const std::size_t last_slot = slots_for(boards.size() / width_) - 1;
        std::fill_n(slots.begin(), last_slot + 1, 0);
        std::size_t kept = 0;
        for (std::size_t at = 0; at < boards.size(); at += width_) {
            if (at + lookahead < boards.size()) prefetch(&slots[hash(&boards[at + lookahead]) & last_slot]);
            const std::uint64_t* board = &boards[at];
            const std::uint64_t code = hash(board);
            const auto holds_board = [&](std::uint64_t slot) {
                return (slot ^ code) <= end_mask &&
                       std::equal(board, board + width_, &boards[(slot & end_mask) - width_]);
            };
            std::size_t slot = code & last_slot;
            while (slots[slot] != 0 && !holds_board(slots[slot])) slot = (slot + 1) & last_slot;
            if (slots[slot] != 0) continue;
            for (std::size_t word = 0; word < width_; ++word) boards[kept++] = board[word];
            slots[slot] = (code & ~end_mask) | kept;
        }
        return boards.first(kept);
    }

private:
    struct Field {
        std::uint64_t get(const std::uint64_t* board) const { return (board[word] >> shift) & mask; }
        void flip(std::uint64_t* board, std::uint64_t tile) const { board[word] ^= tile << shift; }

        int word;
        int shift;
        std::uint64_t mask;
    };

    Field field(int cell) const {
        return {cell / per_word_, cell % per_word_ * bits_, (std::uint64_t{1} << bits_) - 1};
    }

    std::uint64_t hash(const std::uint64_t* board) const {
        const auto mix = [](std::uint64_t code) { return (code ^ (code >> 32)) * 0x9e3779b97f4a7c15; };
        std::uint64_t code = 0;
        for (std::size_t word = 0; word < width_; ++word) code = mix(code ^ board[word]);
        code = mix(code);
        return code ^ (code >> 32);
    }

    Shape shape_;
    int home_;
    int bits_;
    int per_word_;
    std::size_t width_;
};

}  // namespace taquin::census
