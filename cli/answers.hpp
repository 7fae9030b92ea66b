#pragma once

#include <string>

#include "arguments.hpp"
#include "console.hpp"
#include "json.hpp"

// What the answers of solve and hint have in common.
namespace taquin::cli {

/// In the notation and spelling of the command line.
std::string moves_text(const Board& start, const Path& path, const Arguments& arguments);

/// Adds `solvable`, and either the path with its length and bound, or the reason why there is none.
void add_solution(JsonLine& json, const Puzzle& puzzle, const Solution& solution, const Arguments& arguments);

/// Notes what a solution means for the exit code, and says why a search that had to finish did not.
void note_outcome(const Solution& solution, const Arguments& arguments, Console& console);

}  // namespace taquin::cli
