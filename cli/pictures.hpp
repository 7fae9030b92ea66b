#pragma once

#include <string>
#include <string_view>

#include "arguments.hpp"

namespace taquin::cli {

/// 64 million pixels fit in this, even with no compression.
inline constexpr std::size_t most_picture_bytes = std::size_t{1} << 29;

/// The board in the bytes of a picture file. Throws Error if there is none, or if the reading is in doubt.
Entry read_picture_file(std::string_view file, const Arguments& arguments, const ReadOptions& options);

/// The words of a command line that stand for the puzzle.
std::string reading_text(const Puzzle& puzzle);

}  // namespace taquin::cli
