#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "bounds/labels/abstraction.hpp"

namespace taquin::labels {

/// The bound for one pattern in one metric, on any size and with any tables, even none. Threads share it.
///
/// It is the largest of: the blank's way home; each table that counts every move; and the sum of the steps that the
/// tiles need, from their tables or else one by one.
class LabelBound {
public:
    /// There is a table for each abstraction.
    LabelBound(const Position& pattern, Metric metric, std::span<const Abstraction> abstractions,
               std::vector<std::shared_ptr<const Pages>> tables);

    /// A position that keeps its bound up to date through moves. The bound is zero only at the goal.
    class Board {
    public:
        Board(const LabelBound& bound, const Position& position);

        int bound() const { return value_; }
        bool can_move(Move move) const { return next_cell(move) != no_cell; }
        int change(Move move) const {
            const Shift shift = shift_by(move);
            return of_.value(entries_, shift, loose_ + shift.loose) - value_;
        }

        void apply(Move move, int change) {
            const Shift shift = shift_by(move);
            if (shift.strides != nullptr) {
                for (std::size_t table = 0; table < entries_.size(); ++table)
                    entries_[table] += shift.rank * shift.strides[table];
                held_[shift.tile] ^= only(position_.blank) | only(shift.blank);
                ranks_[shift.tile] += shift.rank;
            }
            std::swap(position_.tiles[std::exchange(position_.blank, shift.blank)], position_.tiles[shift.blank]);
            loose_ += shift.loose;
            value_ += change;
        }
        void undo(Move move, int change) { apply(opposite(move), -change); }

        // For the search by runs.
        bool solved() const { return value_ == 0; }
        bool may_take(int moves, bool /*vertical*/) const { return value_ <= moves; }
        bool step(Move move) {
            if (!can_move(move)) return false;
            apply(move, change(move));
            return true;
        }

    private:
        friend LabelBound;

        /// What a move changes.
        struct Shift {
            int blank = 0;
            int tile = 0;
            int loose = 0;
            /// Of the tile's set of cells, and by table what that counts for. Null if no table has the tile.
            std::int64_t rank = 0;
            const std::int64_t* strides = nullptr;
        };

        int next_cell(Move move) const { return of_.neighbours_[position_.blank][static_cast<int>(move)]; }

        Shift shift_by(Move move) const {
            Shift shift{.blank = next_cell(move), .tile = position_.tiles[next_cell(move)]};
            const Name& name = of_.names_[shift.tile];
            if (name.is_loose)
                shift.loose = of_.steps(shift.tile, position_.blank) - of_.steps(shift.tile, shift.blank);
            if (name.strides.empty()) return shift;
            shift.rank = rank_of(held_[shift.tile] ^ only(position_.blank) ^ only(shift.blank)) - ranks_[shift.tile];
            shift.strides = name.strides.data();
            return shift;
        }

        const LabelBound& of_;
        Position position_;
        /// By name, if there are tables.
        std::vector<Cells> held_;
        std::vector<std::int64_t> ranks_;
        /// By table, the entry with the blank on the first cell.
        std::vector<std::int64_t> entries_;
        /// The steps of the tiles whose tables do not add up.
        int loose_ = 0;
        int value_ = 0;
    };

private:
    struct Name {
        std::vector<int> goal_cells;
        /// The corners of the rectangle round them.
        int top = 0, left = 0, bottom = 0, right = 0;
        bool has_spares = false;
        bool is_loose = false;
        /// By table. Empty if it is in none.
        std::vector<std::int64_t> strides;
    };

    /// What one tile adds to the sum, beside `fixed_steps_`.
    int steps(int tile, int cell) const;

    int value(const std::vector<std::int64_t>& entries, const Board::Shift& shift, int loose) const {
        int sum = loose;
        int most = blank_moves_[shift.blank];
        for (std::size_t table = 0; table < entries.size(); ++table) {
            const std::int64_t moved = shift.strides != nullptr ? shift.rank * shift.strides[table] : 0;
            const int distance = distances_[table][entries[table] + moved + shift.blank];
            if (table < adding_) {
                sum += distance;
            } else {
                most = std::max(most, distance);
            }
        }
        return std::max(most, steps_per_move_ == 1 ? sum : (sum + steps_per_move_ - 1) / steps_per_move_);
    }

    Shape shape_;
    std::vector<int> wanted_;
    std::vector<Name> names_;
    /// By cell.
    std::vector<std::array<int, 4>> neighbours_;
    std::vector<int> blank_moves_;
    int fixed_steps_ = 0;
    int steps_per_move_;
    std::vector<std::shared_ptr<const Pages>> tables_;
    std::vector<const std::uint8_t*> distances_;
    /// The tables that add up come first.
    std::size_t adding_ = 0;
};

}  // namespace taquin::labels
