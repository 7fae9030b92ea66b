#pragma once

#include <string>

#include "taquin/json.hpp"
#include "taquin/solver.hpp"

// What a search has done, beside its answer.
namespace taquin::cli {

/// The fields from `method` to `trace`.
void add_effort(JsonLine& json, const Solution& solution);

/// The lines of a named method's trace and counts.
std::string effort_text(const Puzzle& puzzle, const Solution& solution);

}  // namespace taquin::cli
