#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <limits>
#include <queue>
#include <tuple>

#include "textbook/board_index.hpp"
#include "textbook/meter.hpp"
#include "textbook/outcome.hpp"
#include "textbook/tile_board.hpp"

namespace taquin::textbook {

/// A* (Hart, Nilsson and Raphael 1968). A board reached again by a shorter path is opened again, because a table's
/// value can drop by more than one in a move.
template <class Estimate>
class AStar {
public:
    AStar(const Position& position, const Estimate& estimate, std::uint64_t memory, Budget& budget)
        : board_(position),
          neighbours_(position.shape),
          estimate_(estimate),
          memory_(memory),
          budget_(budget),
          meter_(budget),
          boards_(position.shape.cells()) {}

    Outcome run() {
        outcome_.root_bound = estimate_.bound(board_);
        reach({}, outcome_.root_bound);
        while (!open_.empty()) {
            const Open best = open_.top();
            open_.pop();
            if (best.depth > nodes_[best.id].depth) continue;
            if (best.total > outcome_.lower_bound) {
                outcome_.lower_bound = best.total;
                budget_.report_lower_bound(best.total);
            }
            if (best.total == best.depth) outcome_.path = path_to(best.id);
            if (outcome_.path || !meter_.may_go_on() || !make_room()) break;
            expand(best);
        }
        return outcome_;
    }

private:
    using Id = BoardIndex::Id;

    /// The last step of the shortest known path to a board.
    struct Node {
        int depth = 0;
        Id parent = 0;
        Move move = Move::up;
    };

    struct Open {
        int total;
        int depth;
        Id id;

        /// Best is the least total, then the deepest, then the newest: no tie is left to the library's heap.
        bool operator<(const Open& other) const {
            return std::tie(other.total, depth, id) < std::tie(total, other.depth, other.id);
        }
    };

    void expand(const Open& open) {
        ++outcome_.expanded;
        boards_.load(open.id, board_);
        const int blank = board_.blank();
        const Move back = opposite(nodes_[open.id].move);
        for (const Move move : all_moves) {
            const int from = neighbours_(blank, move);
            if (from == no_cell || (open.depth > 0 && move == back)) continue;
            meter_.count_node();
            const int remaining = open.total - open.depth + board_.slide(from, move, estimate_);
            reach({open.depth + 1, open.id, move}, remaining);
            board_.slide(blank);
        }
    }

    /// Opens the current board, unless a path to it that is no longer is known.
    void reach(const Node& node, int remaining) {
        const Id id = boards_.find_or_add(board_);
        if (id == nodes_.size()) nodes_.push_back({std::numeric_limits<int>::max()});
        if (node.depth >= nodes_[id].depth) return;
        nodes_[id] = node;
        open_.push({node.depth + remaining, node.depth, id});
    }

    bool make_room() {
        const std::uint64_t bytes = boards_.bytes_with_room() + std::uint64_t{nodes_.size()} * sizeof(Node) +
                                    std::uint64_t{open_.size()} * sizeof(Open);
        // The deques' own records take the rest.
        return bytes + bytes / 16 <= memory_ && boards_.make_room(meter_);
    }

    Path path_to(Id id) const {
        Path path;
        for (; id != 0; id = nodes_[id].parent) path.push_back(nodes_[id].move);
        std::ranges::reverse(path);
        return path;
    }

    TileBoard board_;
    Neighbours neighbours_;
    const Estimate& estimate_;
    std::uint64_t memory_;
    Budget& budget_;
    Meter meter_;

    // Deques, because a vector that grows needs three times its memory for a moment.
    BoardIndex boards_;
    std::deque<Node> nodes_;
    std::priority_queue<Open, std::deque<Open>> open_;
    Outcome outcome_;
};

}  // namespace taquin::textbook
