#pragma once

#include <algorithm>
#include <cmath>
#include <string>

#include "platform/budget.hpp"
#include "taquin/error.hpp"
#include "textbook/textbook_options.hpp"
#include "textbook/tile_board.hpp"

namespace taquin::textbook {

/// As a search takes it for a board other than the goal. The margin is for the rounding of sums.
inline int whole_moves(double estimate) {
    if (!(estimate <= max_estimate))
        throw Error("a heuristic must give a number of moves up to " + std::to_string(max_estimate));
    return static_cast<int>(std::ceil(std::max(estimate - 1e-6, 1.0)));
}

/// The caller's own heuristic. It may be slow, so it is not asked once the time is over.
class OwnEstimate {
public:
    OwnEstimate(const TextbookOptions& options, Budget& budget) : options_(options), budget_(budget) {}

    int bound(const TileBoard& board) const {
        if (std::ranges::is_sorted(board.tiles())) return 0;
        is_cut_ = is_cut_ || !budget_.has_time();
        if (is_cut_) return 1;
        labels_.clear();
        for (const int tile : board.tiles()) labels_.push_back(options_.label(tile));
        return whole_moves(options_.own_heuristic(labels_));
    }

    /// Whether some values were not its own.
    bool is_cut() const { return is_cut_; }

private:
    const TextbookOptions& options_;
    Budget& budget_;
    mutable std::vector<Label> labels_;
    mutable bool is_cut_ = false;
};

}  // namespace taquin::textbook
