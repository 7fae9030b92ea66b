#pragma once

#include "platform/budget.hpp"
#include "puzzle/position.hpp"
#include "textbook/outcome.hpp"
#include "textbook/textbook_options.hpp"

namespace taquin::textbook {

/// The method chooses the set of visited boards. Takes up to `max_key_cells` cells.
Outcome breadth_first_search(const Position& position, const TextbookOptions& options, Budget& budget);

}  // namespace taquin::textbook
