#pragma once

#include <span>
#include <string>
#include <string_view>

#include "taquin/board.hpp"
#include "taquin/moves.hpp"

namespace taquin {

enum class Notation {
    blank,   ///< Where the blank goes: "RR".
    tile,    ///< Where the tile goes: "LL".
    number,  ///< Which tile slides: "7 8".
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

/// Reads either spelling in either letter case. Throws Error for text that is no list of moves.
ParsedMoves parse_moves(const Board& start, std::string_view text, Notation notation = Notation::blank);

/// "3x4" is 3 rows of 4; "4" is 4x4.
Shape parse_shape(std::string_view text);

// The names used by flags and JSON. Parsing ignores letter case, and its Error lists the valid names.
std::string_view name(Goal goal);
std::string_view name(Metric metric);
std::string_view name(Notation notation);
Goal parse_goal(std::string_view text);
Metric parse_metric(std::string_view text);
Notation parse_notation(std::string_view text);

}  // namespace taquin
