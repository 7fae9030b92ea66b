#pragma once

#include <functional>
#include <string>

#include "arguments.hpp"
#include "console.hpp"
#include "taquin/reader.hpp"

// What verify and review have in common.
namespace taquin::cli {

/// What the flags or the input give for a board.
struct Answer {
    enum class Kind { moves, unsolvable, none };

    Kind kind = Kind::moves;
    Replay replay;
    /// The length that it claims, as written.
    std::optional<std::string> claim;
};

/// Makes the moves that the flags or the input give each board, notes in the exit code whether they solve it, and
/// writes what `respond` appends to its string. Moves that are missing or unreadable are bad input, unless they are to
/// be marked: under --marks and --csv, or with `takes_claims` beside a claimed length.
void judge_each(const Arguments& arguments, Console& console, bool takes_claims,
                const std::function<void(const Entry&, const Answer&, std::string&)>& respond);

/// Lines that say whether they solve it and, if not, why, with the board that they reach.
std::string verdict_text(const Puzzle& puzzle, const Replay& replay, const Console& console);

}  // namespace taquin::cli
