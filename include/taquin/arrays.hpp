#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>

#include "taquin/solver.hpp"

// Many boards of one goal at a time, from and into the caller's memory.

namespace taquin {

/// What stands in place of a distance.
inline constexpr int unsolvable_distance = -1;
inline constexpr int unproven_distance = -2;

/// A view of the labels of boards, one board after another and each row by row.
class BoardArray {
public:
    /// Messages count the boards from `first`, for a caller that passes its array in parts.
    template <std::integral T>
    explicit BoardArray(std::span<const T> labels, std::size_t first = 0)
        : labels_(labels.data()), size_(labels.size()), first_(first), copy_(copy_from<T>) {}

    std::size_t size() const { return size_; }
    std::size_t first() const { return first_; }
    /// Of the board at that index, which has as many cells as `to`.
    void read(std::size_t index, std::span<Label> to) const { copy_(labels_, index * to.size(), to); }

private:
    template <class T>
    static void copy_from(const void* labels, std::size_t start, std::span<Label> to) {
        const T* from = static_cast<const T*>(labels) + start;
        // A label that no int holds must stay one that no board has.
        std::transform(from, from + to.size(), to.begin(), [](T label) {
            if (std::in_range<Label>(label)) return static_cast<Label>(label);
            return label > 0 ? std::numeric_limits<Label>::max() : std::numeric_limits<Label>::min();
        });
    }

    const void* labels_;
    std::size_t size_;
    std::size_t first_;
    void (*copy_)(const void*, std::size_t, std::span<Label>);
};

/// Gives each board the length of a shortest path, `unsolvable_distance`, or `unproven_distance` if a limit came first.
/// The boards have the shape and the blank's label of `goal`. The limits are for each board, as in `Solver::solve`.
/// Throws Error, with its index, for a bad board, and before any search.
void distances(Solver& solver, const BoardArray& boards, const Board& goal, std::span<std::int32_t> lengths,
               const Limits& limits = {}, Metric metric = Metric::single);

/// Gives each board four flags, in the order of `Move`: 1 if a shortest path starts so, else 0. `lengths`, unless
/// empty, is as above, and unproven too where a limit left a flag in doubt. Without it, such a board is an Error.
void best_moves(Solver& solver, const BoardArray& boards, const Board& goal, std::span<std::uint8_t> moves,
                std::span<std::int32_t> lengths = {}, const Limits& limits = {}, Metric metric = Metric::single);

}  // namespace taquin
