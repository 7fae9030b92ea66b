#pragma once

#include "optimal/textbook/textbook.hpp"

namespace taquin {

constexpr bool takes_heuristic(Method method) { return method == Method::astar || method == Method::idastar; }

/// The caller's options as a named method needs them. Throws Error if they do not suit the puzzle.
TextbookOptions textbook_options(const Puzzle& puzzle, const SolveOptions& options, std::uint64_t memory);

/// Whether each thread can run such a search at the same time, within the memory of one.
bool is_light(Shape shape, const TextbookOptions& options, int threads);

}  // namespace taquin
