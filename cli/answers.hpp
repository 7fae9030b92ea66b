#pragma once

#include <functional>
#include <span>
#include <string>

#include "arguments.hpp"
#include "console.hpp"
#include "json.hpp"

// What the answers of solve and hint have in common.
namespace taquin::cli {

/// In the notation and spelling of the command line.
std::string moves_text(const Board& start, const Path& path, const Arguments& arguments);

/// Calls `append(board, piece)` for each piece of a path, with the board that it starts from, and hands `out` to the
/// console between them: the text of a long path may not fit in memory. No run is split.
void in_pieces(std::string& out, const Board& start, std::span<const Move> path, Console& console,
               const std::function<void(const Board&, std::span<const Move>)>& append);

/// Appends `moves_text` to `out`, in pieces.
void append_moves(std::string& out, const Board& start, const Path& path, const Arguments& arguments, Console& console);

/// Adds `solvable`, and either the path with its length and bound, or the reason why there is none.
void add_solution(JsonLine& json, const Puzzle& puzzle, const Solution& solution, const Arguments& arguments,
                  Console& console);

/// Notes what a solution means for the exit code, and says why a search that had to finish did not.
void note_outcome(const Solution& solution, const Arguments& arguments, Console& console);

}  // namespace taquin::cli
