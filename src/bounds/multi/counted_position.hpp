#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "puzzle/position.hpp"

// A bound in the multi-tile metric that needs no table.

namespace taquin {

/// Counts things by a value that changes one at a time.
class Tally {
public:
    explicit Tally(int highest) : above_(highest + 1) {}

    void raise_from(int value) { ++above_[value]; }
    void lower_from(int value) { --above_[value - 1]; }
    int above(int value) const { return value < std::ssize(above_) ? above_[value] : 0; }

private:
    std::vector<int> above_;
};

/// What the moves along one axis have yet to do.
class AxisWork {
public:
    AxisWork(int lines, int width)
        : wrong_(lines), crossing_(width), lines_(width), borders_(lines * width), tiles_(width) {}

    /// A tile steps to a neighbouring place along the axis.
    void move_tile(int from, int to, int goal) {
        const int distance = std::abs(from - goal);
        int& crossing = crossing_[std::min(from, to)];
        if (std::abs(to - goal) > distance) {
            tiles_.raise_from(distance);
            borders_.raise_from(crossing++);
        } else {
            tiles_.lower_from(distance);
            borders_.lower_from(crossing--);
        }
    }

    /// A cell of this line becomes wrong, or right.
    void mark_cell(int line, bool wrong) {
        wrong ? lines_.raise_from(wrong_[line]++) : lines_.lower_from(wrong_[line]--);
    }

    /// A move takes one tile at most across each border, and no tile more than a step. And the blank must pass every
    /// wrong cell: a line with more of them than there are moves across it needs a move of its own.
    bool fits(int along, int across) const {
        return borders_.above(along) == 0 && tiles_.above(along) == 0 && lines_.above(across) <= along;
    }

private:
    std::vector<int> wrong_;
    /// The tiles that must cross between each place and the next.
    std::vector<int> crossing_;
    Tally lines_;
    Tally borders_;
    Tally tiles_;
};

/// A position with the counts that bound its length, kept up step by step.
class CountedPosition {
public:
    explicit CountedPosition(const Position& position)
        : position_(position),
          cols_(position.shape.cols),
          work_{AxisWork(position.shape.rows, cols_), AxisWork(cols_, position.shape.rows)} {
        for (int cell = 0; cell < position.shape.cells(); ++cell) {
            if (position.tiles[cell] == cell) continue;
            mark(cell, true);
            if (cell == position.blank) continue;
            for (const bool vertical : {false, true}) {
                const int goal = place_along(vertical, position.tiles[cell]);
                const int place = place_along(vertical, cell);
                const int step = place > goal ? 1 : -1;
                for (int at = goal; at != place; at += step) work(vertical).move_tile(at, at + step, goal);
            }
        }
    }

    bool solved() const { return may_take(0, false); }

    /// False only if no path that starts on this axis has so few moves.
    bool may_take(int moves, bool vertical) const {
        const int first = moves - moves / 2;
        return work_[vertical ? 1 : 0].fits(first, moves / 2) && work_[vertical ? 0 : 1].fits(moves / 2, first);
    }

    bool step(Move move) {
        const int to = position_.blank;
        if (!position_.apply(move)) return false;
        const int from = position_.blank;
        const int tile = position_.tiles[to];
        const bool vertical = is_vertical(move);
        work(vertical).move_tile(place_along(vertical, from), place_along(vertical, to), place_along(vertical, tile));
        if (from == tile || from == position_.home()) mark(from, from == tile);
        if (to == tile || to == position_.home()) mark(to, to != tile);
        return true;
    }

private:
    AxisWork& work(bool vertical) { return work_[vertical ? 1 : 0]; }
    int place_along(bool vertical, int cell) const { return vertical ? cell / cols_ : cell % cols_; }
    void mark(int cell, bool wrong) {
        work(false).mark_cell(cell / cols_, wrong);
        work(true).mark_cell(cell % cols_, wrong);
    }

    Position position_;
    int cols_;
    std::array<AxisWork, 2> work_;
};

}  // namespace taquin
