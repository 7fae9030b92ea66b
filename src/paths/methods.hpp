#pragma once

#include <optional>
#include <vector>

#include "paths/beam.hpp"

// The ways to a whole path. Each takes any solvable position of at least 2x2, and gives nothing if the budget ends.

namespace taquin {

/// Up to this size a descent beats the peeling of lines.
inline constexpr int most_core_cells = 16;

/// Whether a net should search the whole board.
bool suits_net(Shape shape, Effort effort);

/// Sweeps, peels lines until a core is left that is small or has a net, and solves that.
std::optional<Path> solve_by_lines(const Position& position, Effort effort, Budget& budget);

/// Peels lines only until the cells of `wanted` are filled. It leaves the position unsolved if others remain.
std::optional<Path> fill_by_lines(const Position& position, const std::vector<bool>& wanted, Effort effort,
                                  Budget& budget);

/// Descends, and mends what that leaves undone. With the local net it suits any board, which it sweeps first.
std::optional<Path> solve_by_descent(const Position& position, Effort effort, Budget& budget);
bool descends_by_net(Shape shape, int manhattan, Effort effort);

/// A path of few runs that starts from one of few single tiles. It suits a nearly solved board.
std::optional<Path> solve_in_single_tiles(const Position& position, int width, Budget& budget);

/// The memory that any of them needs, its path included.
std::uint64_t method_bytes(Shape shape, int manhattan, Effort effort);

/// Whether the tiles are too near their goals for a sweep to gain much.
constexpr bool is_half_scrambled(Shape shape, int manhattan) { return manhattan <= 3 * shape.cells(); }

}  // namespace taquin
