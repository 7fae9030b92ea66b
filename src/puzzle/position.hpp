#pragma once

#include <array>
#include <cstdlib>
#include <span>
#include <utility>
#include <vector>

#include "taquin/board.hpp"
#include "taquin/moves.hpp"

namespace taquin {

inline constexpr std::array<Move, 4> all_moves{Move::up, Move::down, Move::left, Move::right};
inline constexpr int no_cell = -1;

constexpr bool is_vertical(Move move) { return move == Move::up || move == Move::down; }

/// The cell one step away, or `no_cell` off the board.
constexpr int neighbour(Shape shape, int cell, Move move) {
    switch (move) {
        case Move::up: return cell >= shape.cols ? cell - shape.cols : no_cell;
        case Move::down: return cell + shape.cols < shape.cells() ? cell + shape.cols : no_cell;
        case Move::left: return cell % shape.cols > 0 ? cell - 1 : no_cell;
        case Move::right: return cell % shape.cols + 1 < shape.cols ? cell + 1 : no_cell;
    }
    return no_cell;
}

inline int cell_distance(Shape shape, int a, int b) {
    return std::abs(a / shape.cols - b / shape.cols) + std::abs(a % shape.cols - b % shape.cols);
}

/// In `Position::wanted`, a cell on which anything may end.
inline constexpr int any_tile = -1;

/// A puzzle as the engines see it: each tile is named by its goal cell, so the goal is always 0, 1, 2...
///
/// In a *pattern*, tiles that look alike are all named by the first of their goal cells, and those that the goal does
/// not name by the count of cells. A blank that may end anywhere is named by the first free cell.
struct Position {
    Shape shape;
    /// By cell. The blank is named by its goal cell too.
    std::vector<int> tiles;
    /// The cell where the blank is.
    int blank = 0;
    /// Empty unless it is a pattern. By cell, the tile that must end there, or `any_tile`.
    std::vector<int> wanted;

    static Position goal(Shape shape, int home);

    /// The blank's goal cell.
    int home() const { return tiles[blank]; }
    bool is_pattern() const { return !wanted.empty(); }
    /// Only if the blank's last cell is settled do all paths have the same parity.
    bool places_blank() const { return !is_pattern() || wanted[home()] == home(); }
    bool solved() const;

    /// Returns false, and changes nothing, if the blank would leave the board.
    bool apply(Move move) {
        const int to = neighbour(shape, blank, move);
        if (to == no_cell) return false;
        std::swap(tiles[blank], tiles[to]);
        blank = to;
        return true;
    }

    friend bool operator==(const Position&, const Position&) = default;
};

int manhattan_distance(const Position& position);

/// Whether the path is legal and ends on the goal.
bool solves(Position position, std::span<const Move> path);

/// The path that undoes this one.
Path reversed(std::span<const Move> path);

}  // namespace taquin
