#pragma once

#include <algorithm>
#include <vector>

#include "textbook/textbook_options.hpp"
#include "textbook/tile_board.hpp"
#include "textbook/visited_sets.hpp"

namespace taquin::textbook {

/// The boards of a puzzle as keys. A key holds the caller's labels, so its rank is that of `taquin::rank`.
class KeySpace {
public:
    KeySpace(const Position& position, const TextbookOptions& options)
        : shape_(position.shape),
          neighbours_(shape_),
          options_(options),
          first_label_(options.labels.empty() ? 0 : std::ranges::min(options.labels)),
          blank_(digit(position.home())) {}

    Shape shape() const { return shape_; }

    Key key(const Position& position) const {
        Key packed = 0;
        for (int cell = 0; cell < shape_.cells(); ++cell) packed |= digit(position.tiles[cell]) << (4 * cell);
        return packed;
    }

    std::vector<Label> labels(Key key) const {
        std::vector<Label> board(shape_.cells(), first_label_);
        for (int cell = 0; cell < shape_.cells(); ++cell) board[cell] += static_cast<Label>(key_tile(key, cell));
        return board;
    }

    /// Calls `visit(next, move, steps)` for each board one move away, until it returns true.
    template <class Visit>
    bool any_successor(Key key, Visit visit) const {
        int blank = 0;
        while (key_tile(key, blank) != blank_) ++blank;
        for (const Move move : all_moves) {
            Key next = key;
            for (int from = blank, steps = 1; neighbours_(from, move) != no_cell; ++steps) {
                const int to = neighbours_(from, move);
                const Key change = key_tile(next, to) ^ blank_;
                next ^= (change << (4 * to)) | (change << (4 * from));
                if (visit(next, move, steps)) return true;
                if (options_.metric == Metric::single) break;
                from = to;
            }
        }
        return false;
    }

private:
    Key digit(int tile) const { return static_cast<Key>(options_.label(tile) - first_label_); }

    Shape shape_;
    Neighbours neighbours_;
    const TextbookOptions& options_;
    Label first_label_;
    Key blank_;
};

}  // namespace taquin::textbook
