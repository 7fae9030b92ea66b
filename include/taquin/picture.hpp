#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "taquin/puzzle.hpp"

namespace taquin {

inline constexpr std::int64_t max_pixels = 64'000'000;
/// The most rows, and the most columns, of a board in a picture.
inline constexpr int max_pictured_side = 16;

/// A decoded picture, row by row from the top. The bytes stay the caller's.
struct Pixels {
    int width = 0;
    int height = 0;
    /// Bytes for each pixel: 1 for grey, 3 for RGB or 4 for RGBA.
    int channels = 4;
    std::span<const std::uint8_t> bytes;
    /// Bytes from the start of one row to the next, if rows are padded.
    std::size_t stride = 0;
};

/// In pixels, from the top left of a picture.
struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Box, Box) = default;
};

struct PictureOptions {
    std::optional<Shape> shape;
    /// The part that holds the board.
    std::optional<Box> crop;
    /// What the pieces show once they are in place, at any scale.
    std::optional<Pixels> whole;
};

struct Reading {
    /// The best reading, with 0 for the blank. Numbered tiles have the goal blank-last. Pieces are numbered from 1 in
    /// the order of their places, passing over the missing one; those that cannot be told apart share a label.
    Puzzle puzzle;
    /// Whether the tiles show numbers, rather than pieces of a picture.
    bool has_numbers = false;
    /// Round all the tiles.
    Box grid;
    /// The tile of each cell, row by row.
    std::vector<Box> cells;
    /// The cells that may be misread. Unless there is none, `puzzle` is only a guess.
    std::vector<int> doubtful;
};

/// Throws Error for a picture with no pixels or over `max_pixels`. A decoder calls it before it allocates.
void check_picture_size(std::int64_t width, std::int64_t height);

/// Finds the board in a screenshot and reads it. Throws Error if there is none.
Reading read_picture(const Pixels& pixels, const PictureOptions& options = {});

}  // namespace taquin
