#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "paths/region.hpp"

namespace taquin {

/// Appends a move, unless it only undoes the last one.
inline void extend(Path& path, Move move) {
    if (!path.empty() && path.back() == opposite(move)) return path.pop_back();
    path.push_back(move);
}

/// A board in play and the path that led to it. Its cells are numbered with a wall round them, so that a move needs
/// no division; a tile is still named by its goal cell.
class Walk {
public:
    /// No side may exceed 65,536 cells.
    explicit Walk(const Position& position);

    Shape shape() const { return shape_; }
    /// With the wall.
    int cells() const { return static_cast<int>(tiles_.size()); }
    int cell(Point point) const { return (point.row + 1) * (shape_.cols + 1) + point.col; }
    Point point(int cell) const { return {points_[cell][0], points_[cell][1]}; }

    int blank() const { return blank_; }
    int home() const { return home_; }
    int offset(Move move) const { return offsets_[static_cast<int>(move)]; }
    int beside_blank(Move move) const { return blank_ + offset(move); }
    bool is_wall(int cell) const { return tiles_[cell] == wall; }
    /// Not for the blank's cell.
    int tile_on(int cell) const { return tiles_[cell]; }
    /// Not for the blank.
    int cell_with(int tile) const { return cells_[tile]; }
    /// A random number for each tile.
    std::uint32_t key(int tile) const { return keys_[tile]; }
    Position position() const;
    int manhattan_distance() const;

    /// Moves without a record, as a search does.
    void slide(Move move) {
        const int from = beside_blank(move);
        const int tile = tiles_[from];
        tiles_[blank_] = tile;
        cells_[tile] = blank_;
        blank_ = from;
    }
    void slide(std::span<const Move> moves) {
        int blank = blank_;
        for (const Move move : moves) {
            const int from = blank + offset(move);
            const int tile = tiles_[from];
            tiles_[blank] = tile;
            cells_[tile] = blank;
            blank = from;
        }
        blank_ = blank;
    }
    void play(Move move) {
        slide(move);
        extend(path, move);
    }

    Path path;

private:
    static constexpr int wall = 0;

    Shape shape_;
    std::array<int, 4> offsets_;
    /// Small, because it is read all over.
    std::vector<std::array<std::uint16_t, 2>> points_;
    std::vector<int> tiles_;
    std::vector<int> cells_;
    std::vector<std::uint32_t> keys_;
    int blank_;
    int home_;
};

}  // namespace taquin
