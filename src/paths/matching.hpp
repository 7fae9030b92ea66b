#pragma once

#include <span>

#include "taquin/board.hpp"

namespace taquin {

/// A `Matcher` that keeps the tiles' ways short and even.
void match_nearest(Shape shape, std::span<int> sources, std::span<const int> targets);

}  // namespace taquin
