#pragma once

#include <cstdint>
#include <span>

#include "puzzle/position.hpp"

namespace taquin {

/// A `Matcher` that keeps the tiles' ways short and even.
void match_nearest(Shape shape, std::span<int> sources, std::span<const int> targets);

/// Tries so many changes to a solvable numbering of the pattern, and keeps each that the net rates shorter.
void improve_numbering(const Position& pattern, Position& numbering, int tries, std::uint64_t seed);

}  // namespace taquin
