#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "taquin/moves.hpp"

namespace taquin {

/// A tree of paths, stored as the moves that lead from each leaf to the next, and from the last round to the first.
///
/// It grows by one level in one reading: `begin_level`, then `grow` for each new leaf in the order of their parents,
/// then `end_level`. The moves to a leaf that has no child, and back, cancel.
class Tour {
public:
    /// One leaf: the root.
    void clear() {
        old_ends_.assign(1, 0);
        ends_.clear();
        read_ = floor_ = top_ = 0;
    }

    void begin_level(int most_new_moves) {
        const std::size_t room = top_ + old_ends_.back() + 2 * most_new_moves + 1;
        if (moves_.size() < room) moves_.resize(room + room / 4);
    }

    /// Adds a leaf, and returns the moves to it from the leaf added before, even if that was on the level before.
    std::span<const Move> grow(int parent, Move move, int run) {
        read_to(old_ends_[parent]);
        for (int step = 0; step < run; ++step) push(&move, &move + 1);
        const std::span<const Move> way(moves_.data() + floor_, top_ - floor_);
        ends_.push_back(floor_ = top_);
        for (int step = 0; step < run; ++step) moves_[top_++] = opposite(move);
        return way;
    }

    /// Returns the moves from the last new leaf to the last old one.
    std::span<const Move> end_level() {
        read_to(old_ends_.back());
        // They are the start of the next reading.
        old_moves_.swap(moves_);
        old_ends_.swap(ends_);
        ends_.clear();
        if (moves_.size() < old_moves_.size()) moves_.resize(old_moves_.size());
        std::copy(old_moves_.begin() + floor_, old_moves_.begin() + top_, moves_.begin());
        top_ -= floor_;
        read_ = floor_ = 0;
        return {moves_.data(), static_cast<std::size_t>(top_)};
    }

private:
    void read_to(int end) {
        push(old_moves_.data() + read_, old_moves_.data() + end);
        read_ = end;
    }

    void push(const Move* first, const Move* last) {
        Move* const stack = moves_.data();
        int top = top_;
        for (; first != last; ++first) {
            // No branch, because none could be predicted.
            const int cancels = int{top > floor_} & int{stack[std::max(top - 1, 0)] == opposite(*first)};
            stack[top] = *first;
            top += 1 - 2 * cancels;
        }
        top_ = top;
    }

    /// The level that is being read: its moves, and after how many of them each leaf is reached.
    Path old_moves_;
    std::vector<int> old_ends_;
    int read_ = 0;

    /// The level that is being written. From `floor_` to `top_` are the moves since its last leaf, which may cancel.
    Path moves_;
    std::vector<int> ends_;
    int floor_ = 0;
    int top_ = 0;
};

}  // namespace taquin
