#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "proof/engine.hpp"

namespace taquin {

/// The last moves of a path, two bits each, the last one lowest.
using History = std::uint16_t;
inline constexpr History histories = 1 << 10;

/// By history, a bit for each move worth making. None undoes the last. And six moves round a square do what six the
/// other way round do, on any board, so only those that start vertically are kept.
inline constexpr auto onward_moves = [] {
    std::array<std::uint8_t, histories> onward{};
    for (int history = 0; history < histories; ++history) {
        const auto ago = [&](int moves) { return static_cast<Move>(history >> 2 * (moves - 1) & 3); };
        const bool circles = !is_vertical(ago(5)) && is_vertical(ago(4)) && ago(3) == opposite(ago(5)) &&
                             ago(2) == opposite(ago(4)) && ago(1) == ago(5);
        for (const Move move : all_moves) {
            if (move != opposite(ago(1)) && (!circles || move != ago(4)))
                onward[history] |= 1 << static_cast<int>(move);
        }
    }
    return onward;
}();

/// A depth-first search, one node at a time, on a board that keeps its own bound. Its stack is on the heap, because
/// paths can have millions of moves.
///
/// Such trees are often deep and thin, so a trail records choices and not moves: a node shares out its range of trails
/// among its children within the bound, in the order of the search.
template <class BoundedBoard>
class PlainWalker final : public Walker {
public:
    explicit PlainWalker(BoundedBoard board) : board_(std::move(board)), root_bound_(board_.bound()) {}

    int lower_bound() const override { return root_bound_; }

    Iteration search(int bound, Packet packet, Budget& budget) override {
        if (root_bound_ == 0) return {Iteration::Result::found};
        while (depth_ > 0) retreat();
        bound_ = bound;
        expanded_ = 0;
        expand(0b1111, 0, 0, trail_end);
        Iteration iteration;
        for (bool goes_on = true; goes_on && iteration.result == Iteration::Result::stopped;) {
            // At most a millisecond's work, even where each node scans a line of 256 cells.
            iteration.result = run(packet, budget.slice(4096));
            goes_on = budget.spend(std::exchange(nodes_, 0));
        }
        for (int depth = 0; iteration.result == Iteration::Result::found && depth < depth_; ++depth)
            iteration.path.push_back(stack_[depth].taken);
        if (iteration.result == Iteration::Result::stopped) iteration.reached = stack_[depth_].next;
        iteration.expanded = expanded_;
        return iteration;
    }

private:
    struct Frame {
        /// The next child's trails start here, and are `span` wide. Where they have run out, children share one.
        Trail next;
        Trail span;
        /// By move, what it adds to the bound.
        std::array<std::int8_t, 4> changes;
        History history;
        /// A bit for each move, those that raise the bound four places up: the lowest is tried first.
        std::uint8_t untried;
        Move taken;
    };

    /// Works until it has generated about `nodes`.
    __attribute__((flatten)) Iteration::Result run(Packet packet, std::uint64_t nodes) {
        while (true) {
            while (stack_[depth_].untried == 0) {
                if (depth_ == 0) return Iteration::Result::none;
                retreat();
            }
            Frame& frame = stack_[depth_];
            const Trail trail = frame.next;
            if (trail >= packet.end) return Iteration::Result::none;
            if (nodes_ >= nodes) return Iteration::Result::stopped;
            const int move = std::countr_zero(frame.untried) % 4;
            frame.untried &= frame.untried - 1;
            frame.next += frame.span;
            if (frame.next <= packet.begin && trail < packet.begin) continue;

            frame.taken = static_cast<Move>(move);
            board_.apply(frame.taken, frame.changes[move]);
            const History history = (frame.history << 2 | move) % histories;
            const Trail span = frame.span;
            if (std::cmp_equal(++depth_, stack_.size())) stack_.resize(2 * stack_.size());
            if (board_.bound() == 0) return Iteration::Result::found;
            expand(onward_moves[history], history, trail, span);
        }
    }

    /// Lists those of the moves that stay within the bound.
    void expand(unsigned moves, History history, Trail trail, Trail span) {
        ++expanded_;
        Frame& frame = stack_[depth_];
        const int room = bound_ - depth_ - 1 - board_.bound();
        unsigned untried = 0;
        int children = 0;
#pragma GCC unroll 4
        for (int move = 0; move < 4; ++move) {
            if ((moves >> move & 1) == 0 || !board_.can_move(static_cast<Move>(move))) continue;
            ++nodes_;
            const int change = board_.change(static_cast<Move>(move));
            const unsigned fits = change <= room ? 1 : 0;
            frame.changes[move] = static_cast<std::int8_t>(change);
            untried |= fits << (move + (change > 0 ? 4 : 0));
            children += static_cast<int>(fits);
        }
        constexpr std::array<std::uint8_t, 5> bits_to_choose{0, 0, 1, 2, 2};
        frame.next = trail;
        frame.span = span >> bits_to_choose[children];
        frame.history = history;
        frame.untried = static_cast<std::uint8_t>(untried);
    }

    void retreat() {
        const Frame& frame = stack_[--depth_];
        board_.undo(frame.taken, frame.changes[static_cast<int>(frame.taken)]);
    }

    BoundedBoard board_;
    int root_bound_;
    int bound_ = 0;
    std::vector<Frame> stack_ = std::vector<Frame>(64);
    int depth_ = 0;
    std::uint64_t nodes_ = 0;
    std::uint64_t expanded_ = 0;
};

}  // namespace taquin
