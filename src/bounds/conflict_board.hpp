#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "bounds/conflicts.hpp"
#include "puzzle/position.hpp"

namespace taquin {

/// A position that keeps its bound, Manhattan distance plus linear conflicts, up to date through moves.
/// Every move changes that bound by exactly one.
class ConflictBoard {
public:
    explicit ConflictBoard(const Position& position);

    int bound() const { return bound_; }

    bool can_move(Move move) const {
        const int axis = axis_of(move);
        return sign_of(move) < 0 ? blank_lines_[axis] > 0 : blank_lines_[axis] + 1 < lines_[axis];
    }

    /// What a legal move would add to the bound.
    int change(Move move) const { return raises(move) ? 1 : -1; }

    /// `by` is what `change(move)` says.
    void apply(Move move, int by) { slide(move, by > 0); }
    /// Takes back the last `apply`.
    void undo(Move move, int by) { slide(opposite(move), by < 0); }

private:
    bool raises(Move move) const {
        const int axis = axis_of(move);
        const int from = blank_ + sign_of(move) * strides_[axis];
        const int goal_line = goals_[from][axis];
        const int ahead = (goal_line - blank_lines_[axis]) * sign_of(move);
        // Conflicts change only where the tile enters its goal line (0) or leaves it (1).
        if (ahead < 0 || ahead > 1) return ahead > 0;
        const int before = leaving_[axis][goal_line];
        const int place = blank_lines_[1 - axis];
        if (ahead == 1) return before == 0 || count_leaving(axis, goal_line, place, no_goal) == before;
        if (before == 0) return !fits_at_blank(axis, goals_[from]);
        return count_leaving(axis, goal_line, place, goals_[from]) > before;
    }

    void slide(Move move, bool raising) {
        const int axis = axis_of(move);
        const int from = blank_ + sign_of(move) * strides_[axis];
        const int goal_line = goals_[from][axis];
        const bool recedes = (goal_line - blank_lines_[axis]) * sign_of(move) > 0;
        leaving_[axis][goal_line] += static_cast<int>(raising) - static_cast<int>(recedes);
        bound_ += raising ? 1 : -1;
        goals_[blank_] = std::exchange(goals_[from], no_goal);
        blank_ = from;
        blank_lines_[axis] += sign_of(move);
    }

    /// A tile's goal row and column. Throughout, axis 0 counts rows and axis 1 columns.
    using GoalLines = std::array<std::int16_t, 2>;
    static constexpr GoalLines no_goal{-1, -1};

    static constexpr int axis_of(Move move) { return static_cast<int>(move) >> 1; }
    static constexpr int sign_of(Move move) { return (static_cast<int>(move) & 1) * 2 - 1; }

    /// The tiles that would have to leave a line if `changed_place` held `tile`.
    int count_leaving(int axis, int line, int changed_place = -1, GoalLines tile = no_goal) const {
        const GoalLines* const first = &goals_[line * strides_[axis]];
        return tiles_to_leave(lines_[1 - axis], [&](int place) {
            const GoalLines goal = place == changed_place ? tile : first[place * strides_[1 - axis]];
            return goal[axis] == line ? goal[1 - axis] : other_line;
        });
    }

    /// Whether a tile would keep the blank's line, which is in order, so. Only its nearest fellows matter.
    bool fits_at_blank(int axis, GoalLines tile) const {
        const int along = 1 - axis;
        for (const int sign : {-1, 1}) {
            int cell = blank_;
            for (int room = sign < 0 ? blank_lines_[along] : lines_[along] - 1 - blank_lines_[along]; room > 0;
                 --room) {
                cell += sign * strides_[along];
                if (goals_[cell][axis] != tile[axis]) continue;
                if ((goals_[cell][along] - tile[along]) * sign < 0) return false;
                break;
            }
        }
        return true;
    }

    std::array<int, 2> lines_;
    std::array<int, 2> strides_;
    std::array<int, 2> blank_lines_;
    int blank_;
    int bound_;
    std::vector<GoalLines> goals_;
    /// For each row and column, how many tiles must leave it.
    std::array<std::vector<int>, 2> leaving_;
};

}  // namespace taquin
