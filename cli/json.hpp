#pragma once

#include "taquin/json.hpp"

namespace taquin::cli {

/// Whether only JSON can carry this goal: a bare board reads back with the default one.
inline bool needs_json(const Board& goal) { return !goal.is_numbered() || Puzzle(goal).goal() != goal; }

}  // namespace taquin::cli
