#pragma once

#include <array>
#include <cstdint>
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
    AxisWork(int lines, int width) : longest_run_(width - 1), wrong_(lines), lines_(width), tiles_(width) {}

    /// A tile's distance along the axis grows from `distance`, or shrinks from it.
    void move_tile(int distance, bool away) {
        away ? tiles_.raise_from(distance) : tiles_.lower_from(distance);
        steps_ += away ? 1 : -1;
    }

    /// A cell of this line becomes wrong, or right.
    void mark_cell(int line, bool wrong) {
        wrong ? lines_.raise_from(wrong_[line]++) : lines_.lower_from(wrong_[line]--);
    }

    /// A move takes at most a line of tiles one step each. And the blank must pass every wrong cell: a line with
    /// more of them than there are moves across it needs a move of its own.
    bool fits(int along, int across) const {
        return steps_ <= std::int64_t{along} * longest_run_ && tiles_.above(along) == 0 &&
               lines_.above(across) <= along;
    }

private:
    int longest_run_;
    std::int64_t steps_ = 0;
    std::vector<int> wrong_;
    Tally lines_;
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
                const int distance = distance_along(vertical, cell, position.tiles[cell]);
                for (int step = 0; step < distance; ++step) work(vertical).move_tile(step, true);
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
        const int distance = distance_along(vertical, from, tile);
        work(vertical).move_tile(distance, distance_along(vertical, to, tile) > distance);
        if (from == tile || from == position_.home()) mark(from, from == tile);
        if (to == tile || to == position_.home()) mark(to, to != tile);
        return true;
    }

private:
    AxisWork& work(bool vertical) { return work_[vertical ? 1 : 0]; }
    int distance_along(bool vertical, int a, int b) const {
        return std::abs(vertical ? a / cols_ - b / cols_ : a % cols_ - b % cols_);
    }
    void mark(int cell, bool wrong) {
        work(false).mark_cell(cell / cols_, wrong);
        work(true).mark_cell(cell % cols_, wrong);
    }

    Position position_;
    int cols_;
    std::array<AxisWork, 2> work_;
};

}  // namespace taquin
