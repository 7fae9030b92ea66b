#pragma once

#include <array>
#include <vector>

#include "nets/net.hpp"
#include "platform/cpu.hpp"
#include "puzzle/position.hpp"

namespace taquin::learned {

/// Says what a move does to the score of a local net, on a board of any size.
///
/// It holds the sums of every patch. Cells are numbered with a wall round them: a row before the first, and a column
/// after the last.
class LocalEvaluator {
public:
    /// Starts with the blank's code on every cell. The net must outlive it.
    LocalEvaluator(const Net& net, Shape shape);

    /// Only the codes within two rows and columns of a move need be up to date.
    void put(int cell, int code);

    /// If the blank on `to` makes this move, and so the tile gets this code. In units of `score_one`.
    int change_of_patches(int to, Move move, int code) const;
    /// The rest of the score: that of a tile so far from its goal cell.
    int score_of_tile(int down, int right) const;

private:
    /// A patch that a move changes, by its offset from the blank, with the slots of the two cells; 0 if outside it.
    struct Change {
        int offset;
        int entered;
        int left;
    };

    int offset_of(int down, int right) const { return down * stride_ + right; }
    /// With room for the patches round the wall.
    std::size_t patch_at(int cell) const { return static_cast<std::size_t>(cell + 1) * blocks_; }
    void add_bias(int row, int col, Shape shape);
    int scaled(std::int64_t unit) const;

    Channels weights_;
    const Net& net_;
    int blocks_;
    int stride_;
    Instructions instructions_;
    std::vector<std::uint8_t> codes_;
    /// By patch, then by block.
    std::vector<Channels> sums_;
    std::array<int, 4> steps_;
    std::array<std::array<Change, 12>, 4> changes_;
};

}  // namespace taquin::learned
