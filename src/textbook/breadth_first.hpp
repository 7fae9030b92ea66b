#pragma once

#include <cstdint>

#include "platform/budget.hpp"
#include "puzzle/position.hpp"
#include "taquin/solver.hpp"
#include "textbook/outcome.hpp"

namespace taquin::textbook {

/// `method` chooses the set of visited boards. Takes up to `max_key_cells` cells.
Outcome breadth_first_search(const Position& position, Method method, Metric metric, std::uint64_t memory,
                             Budget& budget);

}  // namespace taquin::textbook
