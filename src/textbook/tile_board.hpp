#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "puzzle/position.hpp"

namespace taquin::textbook {

/// `neighbour` as a table, which spares its division.
class Neighbours {
public:
    explicit Neighbours(Shape shape) : cells_(shape.cells()) {
        for (int cell = 0; cell < shape.cells(); ++cell) {
            for (const Move move : all_moves) cells_[cell][static_cast<int>(move)] = neighbour(shape, cell, move);
        }
    }

    int operator()(int cell, Move move) const { return cells_[cell][static_cast<int>(move)]; }

private:
    std::vector<std::array<int, 4>> cells_;
};

/// A position at a byte a tile, which also knows where each tile is.
class TileBoard {
public:
    static constexpr int max_cells = 256;

    explicit TileBoard(const Position& position) : size_(position.shape.cells()), home_(position.home()) {
        load(position.tiles.begin());
    }

    template <class Iterator>
    void load(Iterator tile) {
        for (int cell = 0; cell < size_; ++cell, ++tile) {
            tiles_[cell] = *tile;
            cells_[*tile] = cell;
        }
    }

    std::span<const std::uint8_t> tiles() const { return std::span(tiles_).first(size_); }
    int tile(int cell) const { return tiles_[cell]; }
    int cell(int tile) const { return cells_[tile]; }
    int blank() const { return cells_[home_]; }

    /// Slides the tile on `from` into the blank.
    void slide(int from) {
        const int to = blank();
        const int moved = tiles_[from];
        std::swap(tiles_[from], tiles_[to]);
        std::swap(cells_[moved], cells_[home_]);
    }

    /// The same, and returns what becomes of a heuristic's `bound`.
    template <class Estimate>
    int slide(int from, Move move, const Estimate& estimate, int bound) {
        const int moved = tiles_[from];
        if constexpr (requires { estimate.share(*this, moved, move); }) {
            const int before = estimate.share(*this, moved, move);
            slide(from);
            return bound - before + estimate.share(*this, moved, move);
        } else {
            slide(from);
            return estimate.bound(*this);
        }
    }

private:
    int size_;
    int home_;
    std::array<std::uint8_t, max_cells> tiles_{};
    std::array<std::uint8_t, max_cells> cells_{};
};

}  // namespace taquin::textbook
