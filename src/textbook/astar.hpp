#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <deque>
#include <queue>
#include <tuple>

#include "textbook/board_index.hpp"
#include "textbook/meter.hpp"
#include "textbook/outcome.hpp"
#include "textbook/tracer.hpp"

namespace taquin::textbook {

/// What the moves made and the moves estimated count for in the order of a best-first search.
struct Weights {
    int depth = 1;
    int estimate = 1;

    static Weights of(const TextbookOptions& options) {
        if (options.method == Method::weighted_astar) return {100, static_cast<int>(std::lround(100 * options.weight))};
        return {options.method == Method::greedy ? 0 : 1, 1};
    }
};

/// A* (Hart, Nilsson and Raphael 1968) and, by other weights, weighted A* (Pohl 1970) and greedy search. Unless depth
/// counts for nothing, a board reached again by a shorter path is opened again, because a table's value can drop by
/// more than one in a move.
template <class Estimate>
class AStar {
public:
    AStar(const Position& position, const Estimate& estimate, const TextbookOptions& options, Budget& budget)
        : board_(position),
          neighbours_(position.shape),
          estimate_(estimate),
          weights_(Weights::of(options)),
          memory_(options.memory),
          budget_(budget),
          meter_(budget),
          boards_(position.shape.cells()),
          tracer_(options, outcome_.trace) {}

    Outcome run() {
        outcome_.root_bound = estimate_.bound(board_);
        reach({}, outcome_.root_bound);
        outcome_.exhausted = search();
        outcome_.storage = {nodes_.size(), duplicates_, boards_.bytes()};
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

    /// Returns whether no board is left to expand.
    bool search() {
        while (!open_.empty()) {
            const Open best = open_.top();
            open_.pop();
            if (best.depth > nodes_[best.id].depth) continue;
            // Some board of a shortest path is open, and its total is at most the length times the greater weight.
            if (const int bound = (best.total + weights_.estimate - 1) / weights_.estimate;
                bound > outcome_.lower_bound) {
                outcome_.lower_bound = bound;
                budget_.report_lower_bound(bound);
            }
            const int remaining = (best.total - weights_.depth * best.depth) / weights_.estimate;
            if (remaining == 0) outcome_.path = path_to(best.id);
            if (outcome_.path || !meter_.may_go_on() || !make_room()) return false;
            expand(best, remaining);
        }
        return true;
    }

    void expand(const Open& open, int remaining) {
        ++outcome_.expanded;
        boards_.load(open.id, board_);
        tracer_.note(Event::expand, board_, open.depth, remaining);
        const int blank = board_.blank();
        const Move back = opposite(nodes_[open.id].move);
        for (const Move move : all_moves) {
            const int from = neighbours_(blank, move);
            if (from == no_cell || (open.depth > 0 && move == back)) continue;
            meter_.count_node();
            reach({open.depth + 1, open.id, move}, board_.slide(from, move, estimate_, remaining));
            board_.slide(blank);
        }
    }

    /// Opens the current board, unless a path to it that is no longer is known.
    void reach(const Node& node, int remaining) {
        const Id id = boards_.find_or_add(board_);
        const bool is_new = id == nodes_.size();
        if (is_new) nodes_.push_back(node);
        duplicates_ += is_new ? 0 : 1;
        const bool opens = is_new || (weights_.depth > 0 && node.depth < nodes_[id].depth);
        tracer_.note(opens ? Event::store : Event::duplicate, board_, node.depth, remaining);
        if (!opens) return;
        nodes_[id] = node;
        open_.push({weights_.depth * node.depth + weights_.estimate * remaining, node.depth, id});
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
    Weights weights_;
    std::uint64_t memory_;
    Budget& budget_;
    Meter meter_;

    // Deques, because a vector that grows needs three times its memory for a moment.
    BoardIndex boards_;
    std::deque<Node> nodes_;
    std::priority_queue<Open, std::deque<Open>> open_;
    std::uint64_t duplicates_ = 0;
    Outcome outcome_;
    Tracer tracer_;
};

}  // namespace taquin::textbook
