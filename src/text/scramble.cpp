#include <algorithm>
#include <utility>

#include "puzzle/position.hpp"
#include "taquin/error.hpp"
#include "taquin/notation.hpp"
#include "taquin/puzzle.hpp"
#include "text/text.hpp"

namespace taquin {
namespace {

/// The board that the path makes of `start`, unless it leaves the board.
std::optional<Scramble> follow(const Board& start, const Path& path) {
    Verdict verdict = verify(Puzzle(start, start), path);
    if (verdict.steps < path.size()) return {};
    return Scramble{std::move(verdict.result), reversed(path)};
}

bool names_tiles(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n[(\"'");
    return first != std::string_view::npos && notation::is_digit(text[first]);
}

}  // namespace

Scramble parse_scramble(const Board& goal, std::string_view text, std::optional<Notation> notation) {
    const Board solved = solved_board(goal);
    if (!notation && names_tiles(text)) notation = Notation::number;
    auto [path, illegal] = parse_moves(solved, text, notation.value_or(Notation::blank));
    if (!illegal.empty()) throw Error(illegal);
    std::optional<Scramble> scramble = follow(solved, path);
    if (notation) {
        if (!scramble) throw Error("from the goal, " + verify(Puzzle(solved, goal), path).reason);
        return std::move(*scramble);
    }

    std::ranges::transform(path, path.begin(), opposite);
    std::optional<Scramble> of_tiles = follow(solved, path);
    if (!scramble && !of_tiles)
        throw Error("from the goal, the moves leave the board, be they the blank's or the tiles'");
    if (scramble && of_tiles && !path.empty()) {
        throw Error("the moves are legal both for the blank and for the tiles: give ", Error::Field::notation,
                    " blank or tile");
    }
    return std::move(scramble ? *scramble : *of_tiles);
}

std::string format_scramble(const Scramble& scramble, Notation notation, bool compact) {
    const Board goal = verify(Puzzle(scramble.board, scramble.board), scramble.way_back).result;
    return format_moves(goal, reversed(scramble.way_back), notation, compact);
}

}  // namespace taquin
