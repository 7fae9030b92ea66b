#pragma once

#include "textbook/textbook.hpp"

namespace taquin {

constexpr bool takes_heuristic(Method method) { return method == Method::astar || method == Method::idastar; }

/// The caller's options as a named method needs them. Throws Error if they do not suit the puzzle.
TextbookOptions textbook_options(const Puzzle& puzzle, const SolveOptions& options, std::uint64_t memory);

/// The memory that such a search may come to use.
std::uint64_t most_bytes(Shape shape, const TextbookOptions& options);

}  // namespace taquin
