#pragma once

#include <algorithm>
#include <limits>

#include "textbook/meter.hpp"
#include "textbook/outcome.hpp"
#include "textbook/tracer.hpp"

namespace taquin::textbook {

/// Iterative-deepening A* (Korf 1985). It prunes nothing but the move that undoes the last.
template <class Estimate>
class IdaStar {
public:
    IdaStar(const Position& position, const Estimate& estimate, const TextbookOptions& options, Budget& budget)
        : board_(position),
          neighbours_(position.shape),
          estimate_(estimate),
          budget_(budget),
          meter_(budget),
          tracer_(options, outcome_.trace) {}

    Outcome run() {
        outcome_.root_bound = estimate_.bound(board_);
        next_bound_ = outcome_.root_bound;
        do {
            outcome_.lower_bound = std::exchange(next_bound_, std::numeric_limits<int>::max());
            budget_.report_lower_bound(outcome_.lower_bound);
        } while (exhaust(outcome_.root_bound, no_cell));
        return outcome_;
    }

private:
    /// Searches below the current board, which needs at least `remaining` more moves. Returns false if it ended early,
    /// on the goal or with the budget.
    bool exhaust(int remaining, int previous_blank) {
        if (remaining == 0) outcome_.path = path_;
        if (remaining == 0 || !meter_.may_go_on()) return false;
        ++outcome_.expanded;
        const int depth = static_cast<int>(path_.size());
        tracer_.note(Event::expand, board_, depth, remaining);
        const int blank = board_.blank();
        for (const Move move : all_moves) {
            const int from = neighbours_(blank, move);
            if (from == no_cell || from == previous_blank) continue;
            meter_.count_node();
            const int next_remaining = board_.slide(from, move, estimate_, remaining);
            const int total = depth + 1 + next_remaining;
            if (total > outcome_.lower_bound) {
                next_bound_ = std::min(next_bound_, total);
                tracer_.note(Event::prune, board_, depth + 1, next_remaining);
            } else {
                path_.push_back(move);
                if (!exhaust(next_remaining, blank)) return false;
                path_.pop_back();
            }
            board_.slide(blank);
        }
        return true;
    }

    TileBoard board_;
    Neighbours neighbours_;
    const Estimate& estimate_;
    Budget& budget_;
    Meter meter_;
    Path path_;
    int next_bound_ = 0;
    Outcome outcome_;
    Tracer tracer_;
};

}  // namespace taquin::textbook
