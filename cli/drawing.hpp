#pragma once

#include <span>
#include <string>

#include "console.hpp"
#include "taquin/board.hpp"

namespace taquin::cli {

/// A larger drawing would be of no use on a screen.
inline constexpr Shape most_drawn{50, 32};

constexpr bool is_drawable(Shape shape) { return shape.rows <= most_drawn.rows && shape.cols <= most_drawn.cols; }

/// The characters of the longest label.
std::size_t label_width(const Board& board);

/// The lines and columns that `draw` takes.
Shape drawn_size(const Board& board);

/// The board inside borders, in a form that reads back. Colour shows the tiles that are home, and the `marked` ones.
std::string draw(const Board& board, const Board& goal, const Console& console, std::span<const Label> marked = {});

}  // namespace taquin::cli
