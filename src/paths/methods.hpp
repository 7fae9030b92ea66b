#pragma once

#include <optional>
#include <vector>

#include "paths/beam.hpp"

// The ways to a whole path. Each takes any solvable position of at least 2x2, and gives nothing if the budget ends.

namespace taquin {

/// Up to this size a descent beats the peeling of lines.
inline constexpr int most_core_cells = 16;

/// Sweeps, peels lines until a core is left that is small or has a net, and solves that.
std::optional<Path> solve_by_lines(const Position& position, Effort effort, Budget& budget);

/// Peels lines only until the cells of `wanted` are filled. It leaves the position unsolved if others remain.
std::optional<Path> fill_by_lines(const Position& position, const std::vector<bool>& wanted, Effort effort,
                                  Budget& budget);

/// Descends, and mends what that leaves undone.
std::optional<Path> solve_by_descent(const Position& position, Effort effort, Budget& budget);

/// Shortens the result of either, in a fraction of the time that it took. Returns false if the budget ends.
bool polish(const Position& position, Path& path, Effort effort, Budget& budget);

/// The memory that either needs, its path included.
std::uint64_t method_bytes(Shape shape, int manhattan, Effort effort);

/// The width at which a learned beam takes about as long as a plain one.
int learned_width(int plain_width);

}  // namespace taquin
