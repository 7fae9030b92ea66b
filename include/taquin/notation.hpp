#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "taquin/board.hpp"
#include "taquin/moves.hpp"

namespace taquin {

enum class Notation {
    blank,   ///< Where the blank goes: "RR".
    tile,    ///< Where the tile goes: "LL".
    number,  ///< Which tile slides: "7 8". Where two alike ones could, also where it goes: "7:up".
};

/// As "1 2 3/4 0 5"; or as a JSON object where that would not read back with the same shape and blank.
std::string format_board(const Board& board);

/// `path` must be legal from `start`. `compact` writes a run of letters as "R2".
std::string format_moves(const Board& start, std::span<const Move> path, Notation notation = Notation::blank,
                         bool compact = false);

struct ParsedMoves {
    Path path;
    /// If not empty, why `path` stops early: the next move names a tile that cannot slide.
    std::string illegal;
};

/// Reads letters, runs, words or arrows in either letter case; under `number`, a tile in line with the blank pushes
/// its run, and of alike tiles the nearest does. Throws Error for text that is no list of moves, or if two are as near.
ParsedMoves parse_moves(const Board& start, std::string_view text, Notation notation = Notation::blank);

struct Scramble {
    Board board;
    /// From `board` back to the goal.
    Path way_back;
};

/// The board that the moves make of `solved_board(goal)`. Without a notation, they are read in the one that is legal
/// there. Throws Error if none is, or if several are.
Scramble parse_scramble(const Board& goal, std::string_view text, std::optional<Notation> notation = {});

/// The moves that make `scramble.board` of its goal.
std::string format_scramble(const Scramble& scramble, Notation notation = Notation::blank, bool compact = false);

/// "3x4" is 3 rows of 4; "4" is 4x4.
Shape parse_shape(std::string_view text);

// The names used by flags and JSON. Parsing ignores letter case, and its Error lists the valid names.
std::string_view name(Goal goal);
std::string_view name(Metric metric);
std::string_view name(Notation notation);
Goal parse_goal(std::string_view text);
Metric parse_metric(std::string_view text);
Notation parse_notation(std::string_view text);

/// The bytes of a text file, in any encoding that `Reader` takes, as UTF-8.
std::string to_utf8(std::string bytes);

/// Safe on a terminal: control characters and broken UTF-8 become \xNN. Past `longest` bytes, the middle is left out.
std::string printable(std::string_view text, std::size_t longest);

}  // namespace taquin
