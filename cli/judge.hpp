#pragma once

#include <functional>
#include <string>

#include "arguments.hpp"
#include "console.hpp"
#include "taquin/reader.hpp"

// What verify and review have in common.
namespace taquin::cli {

/// Makes the moves that the flags or the input give each board, notes in the exit code whether they solve it, and
/// writes what `answer` appends to its string.
void judge_each(const Arguments& arguments, Console& console,
                const std::function<void(const Entry&, const Replay&, std::string&)>& answer);

/// Lines that say whether they solve it and, if not, why, with the board that they reach.
std::string verdict_text(const Puzzle& puzzle, const Replay& replay, const Console& console);

}  // namespace taquin::cli
