#pragma once

#include <string>

#include "console.hpp"
#include "taquin/review.hpp"

namespace taquin::cli {

/// The lines of a review for people. The puzzle is solvable.
std::string review_text(const Puzzle& puzzle, const Review& review, const MoveOptions& options, const Console& console);

}  // namespace taquin::cli
