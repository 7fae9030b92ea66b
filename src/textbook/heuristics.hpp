#pragma once

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "bounds/bound.hpp"
#include "bounds/conflicts.hpp"
#include "textbook/group_table.hpp"
#include "textbook/tile_board.hpp"

namespace taquin::textbook {

// Each heuristic gives a board's `bound`, which is 0 only on the goal. Most also give the `share` of it that can change
// when a given tile moves along the axis of a given move.

/// Every tile needs a move for each row and each column between it and its goal.
class Manhattan {
public:
    explicit Manhattan(Shape shape) {
        for (int cell = 0; cell < shape.cells(); ++cell) places_.push_back({cell / shape.cols, cell % shape.cols});
    }

    int row(int cell) const { return places_[cell].row; }
    int col(int cell) const { return places_[cell].col; }

    int bound(const TileBoard& board) const {
        int sum = 0;
        for (const int tile : board.tiles()) {
            if (board.cell(tile) != board.blank()) sum += share(board, tile, Move::up) + share(board, tile, Move::left);
        }
        return sum;
    }

    int share(const TileBoard& board, int tile, Move move) const {
        const int cell = board.cell(tile);
        return std::abs(is_vertical(move) ? row(cell) - row(tile) : col(cell) - col(tile));
    }

private:
    struct Place {
        int row;
        int col;
    };
    std::vector<Place> places_;
};

/// And two more for each tile that must step out of its goal row or column to let others pass.
class Conflicts {
public:
    explicit Conflicts(Shape shape) : shape_(shape), manhattan_(shape) {}

    int bound(const TileBoard& board) const {
        int leaving = 0;
        for (int row = 0; row < shape_.rows; ++row) leaving += leaving_row(board, row);
        for (int col = 0; col < shape_.cols; ++col) leaving += leaving_col(board, col);
        return manhattan_.bound(board) + 2 * leaving;
    }

    int share(const TileBoard& board, int tile, Move move) const {
        const int distance = manhattan_.share(board, tile, move);
        const bool vertical = is_vertical(move);
        const int goal_line = vertical ? manhattan_.row(tile) : manhattan_.col(tile);
        const int blank_line = vertical ? manhattan_.row(board.blank()) : manhattan_.col(board.blank());
        if (distance != 0 && blank_line != goal_line) return distance;
        return distance + 2 * (vertical ? leaving_row(board, goal_line) : leaving_col(board, goal_line));
    }

private:
    int leaving_row(const TileBoard& board, int row) const {
        return tiles_to_leave(shape_.cols, [&](int col) {
            const int cell = row * shape_.cols + col;
            const int tile = board.tile(cell);
            return cell != board.blank() && manhattan_.row(tile) == row ? manhattan_.col(tile) : other_line;
        });
    }

    int leaving_col(const TileBoard& board, int col) const {
        return tiles_to_leave(shape_.rows, [&](int row) {
            const int cell = row * shape_.cols + col;
            const int tile = board.tile(cell);
            return cell != board.blank() && manhattan_.col(tile) == col ? manhattan_.row(tile) : other_line;
        });
    }

    Shape shape_;
    Manhattan manhattan_;
};

/// The sum over groups that hold every tile once. It is a bound because each move belongs to one group.
class TableSum {
public:
    TableSum(Shape shape, GroupTables tables) : tables_(std::move(tables)), table_of_(shape.cells()) {
        for (const auto& table : tables_) {
            for (const int tile : table->group()) table_of_[tile] = table.get();
        }
    }

    int bound(const TileBoard& board) const {
        int sum = 0;
        for (const auto& table : tables_) sum += table->distance(board);
        return sum;
    }

    int share(const TileBoard& board, int tile, Move /*move*/) const { return table_of_[tile]->distance(board); }

private:
    GroupTables tables_;
    std::vector<const GroupTable*> table_of_;
};

/// Any Bound, worked out afresh for each board.
template <Bound B>
class FromBound {
public:
    explicit FromBound(const Position& position) : bound_(position.shape, position.home()), position_(position) {}

    int bound(const TileBoard& board) const {
        std::ranges::copy(board.tiles(), position_.tiles.begin());
        position_.blank = board.blank();
        return bound_.value(bound_.start(position_));
    }

private:
    B bound_;
    mutable Position position_;
};

}  // namespace taquin::textbook
