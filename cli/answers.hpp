#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "console.hpp"
#include "taquin/answers.hpp"

// What the answers of solve and hint have in common.
namespace taquin::cli {

/// A path as a player makes it: one push for each move of the metric.
std::vector<NextMove> pushes_of(const Board& start, std::span<const Move> path, Metric metric);
/// The tiles to push, each after a space.
std::string tiles_text(const Board& start, std::span<const Move> path, Metric metric);

/// Calls `append(board, piece)` for each piece of a path, with the board that it starts from, and hands `out` to the
/// console between them: the text of a long path may not fit in memory. No run is split.
void in_pieces(std::string& out, const Board& start, std::span<const Move> path, Console& console,
               const std::function<void(const Board&, std::span<const Move>)>& append);

/// Appends the text of a path to `out`, in pieces.
void append_moves(std::string& out, const Board& start, std::span<const Move> path, const MoveOptions& options,
                  Console& console);

/// `taquin::add_solution`, with the path in pieces.
void add_solution(JsonLine& json, const Puzzle& puzzle, const Solution& solution, const MoveOptions& options,
                  Console& console);

/// Notes what a solution means for the exit code, and says why a search that had to finish did not.
void note_outcome(const Solution& solution, const Arguments& arguments, Console& console);

}  // namespace taquin::cli
