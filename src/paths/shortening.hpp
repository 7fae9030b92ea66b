#pragma once

#include "paths/beam.hpp"

namespace taquin {

/// A narrower search is over before a net's is set up, so it descends instead.
inline constexpr int narrowest_by_net = 64;

/// Follows a path with a square window of `side` cells, and solves the moves within it again as a board of their own.
/// The path keeps its effect and gets no longer. Returns false if the budget ends before the last window.
bool shorten(const Position& position, Path& path, int side, Effort effort, Budget& budget);

/// The memory that it needs, beside a copy of the path.
std::uint64_t shortening_bytes(Effort effort);

}  // namespace taquin
