#include "textbook/breadth_first.hpp"

#include <algorithm>
#include <deque>
#include <optional>
#include <vector>

#include "textbook/meter.hpp"
#include "textbook/tile_board.hpp"
#include "textbook/visited_sets.hpp"

namespace taquin::textbook {

namespace {

/// Tiles are renamed so that the blank is 0.
Key to_key(const Position& position) {
    Key key = 0;
    for (int cell = 0; cell < position.shape.cells(); ++cell) {
        key |= static_cast<Key>(position.tiles[cell] ^ position.home()) << (4 * cell);
    }
    return key;
}

template <class Set>
class BreadthFirst {
public:
    BreadthFirst(const Position& position, Metric metric, std::uint64_t memory, Budget& budget)
        : shape_(position.shape),
          neighbours_(shape_),
          metric_(metric),
          goal_(to_key(Position::goal(shape_, position.home()))),
          memory_(memory),
          budget_(budget),
          meter_(budget),
          queue_{to_key(position)} {}

    Outcome run() {
        if (search()) outcome_.path = trace_back();
        outcome_.lower_bound = static_cast<int>(layer_starts_.size());
        if (Set::hashed) outcome_.probes = probes_;
        return outcome_;
    }

private:
    static constexpr std::uint64_t first_slots = 1024;
    static constexpr std::uint64_t max_slots = std::uint64_t{1} << 32;
    /// A key and its share of the deque's own records.
    static constexpr std::uint64_t queue_entry_bytes = sizeof(Key) + 1;

    /// Calls `visit(next, move, steps)` for each board one move away, until it returns true.
    template <class Visit>
    bool any_successor(Key key, Visit visit) const {
        int blank = 0;
        while (key_tile(key, blank) != 0) ++blank;
        for (const Move move : all_moves) {
            Key next = key;
            for (int from = blank, steps = 1; neighbours_(from, move) != no_cell; ++steps) {
                const int to = neighbours_(from, move);
                const Key tile = key_tile(next, to);
                next ^= (tile << (4 * to)) | (tile << (4 * from));
                if (visit(next, move, steps)) return true;
                if (metric_ == Metric::single) break;
                from = to;
            }
        }
        return false;
    }

    /// Returns whether it reached the goal.
    bool search() {
        if (queue_.front() == goal_) return true;
        for (std::size_t head = 0, layer_end = 0; head < queue_.size(); ++head) {
            if (head == layer_end) {
                layer_starts_.push_back(head);
                layer_end = queue_.size();
                budget_.report_lower_bound(static_cast<int>(layer_starts_.size()));
            }
            if (!meter_.may_go_on() || !make_room()) return false;
            ++outcome_.expanded;
            const bool reached = any_successor(queue_[head], [&](Key next, Move /*move*/, int /*steps*/) {
                meter_.count_node();
                if (visited_->insert(next, probes_)) queue_.push_back(next);
                return next == goal_;
            });
            if (reached) return true;
        }
        return false;
    }

    /// Doubles a hash table that is three quarters full. Returns false if the memory or the budget does not allow it.
    bool make_room() {
        const bool grows = !visited_ || (Set::hashed && queue_.size() >= slots_ / 4 * 3);
        if (grows) slots_ = std::max(first_slots, 2 * slots_);
        if (slots_ > max_slots || Set::bytes(shape_, slots_) + queue_.size() * queue_entry_bytes > memory_)
            return false;
        if (!grows) return true;
        // The queue holds every key, so the old table can go first.
        visited_.emplace(shape_, slots_);
        std::uint64_t uncounted_probes = 0;
        for (std::size_t index = 0; index < queue_.size(); ++index) {
            if (!meter_.may_go_on_at(index)) return false;
            visited_->insert(queue_[index], uncounted_probes);
        }
        return true;
    }

    /// No parents are stored: each layer is scanned for a neighbour of the board after it.
    Path trace_back() const {
        struct Way {
            Key key;
            Move move;
            int steps;
        };
        Path back;
        Key key = goal_;
        for (std::size_t layer = layer_starts_.size(); layer-- > 0;) {
            std::vector<Way> ways;
            any_successor(key, [&](Key next, Move move, int steps) {
                ways.push_back({next, move, steps});
                return false;
            });
            auto way = ways.end();
            for (auto earlier = queue_.begin() + layer_starts_[layer]; way == ways.end(); ++earlier) {
                way = std::ranges::find(ways, *earlier, &Way::key);
            }
            back.insert(back.end(), way->steps, way->move);
            key = way->key;
        }
        return reversed(back);
    }

    Shape shape_;
    Neighbours neighbours_;
    Metric metric_;
    Key goal_;
    std::uint64_t memory_;
    Budget& budget_;
    Meter meter_;

    /// Every board seen, by distance from the start.
    std::deque<Key> queue_;
    /// Where in the queue each layer begins, up to the one being expanded. None of these holds the goal.
    std::vector<std::size_t> layer_starts_;
    std::optional<Set> visited_;
    std::uint64_t slots_ = 0;
    std::uint64_t probes_ = 0;
    Outcome outcome_;
};

}  // namespace

Outcome breadth_first_search(const Position& position, Method method, Metric metric, std::uint64_t memory,
                             Budget& budget) {
    switch (method) {
        case Method::bfs_chain: return BreadthFirst<ChainedSet>(position, metric, memory, budget).run();
        case Method::bfs_linear: return BreadthFirst<OpenSet<Probing::linear>>(position, metric, memory, budget).run();
        case Method::bfs_double:
            return BreadthFirst<OpenSet<Probing::double_hashing>>(position, metric, memory, budget).run();
        default: return BreadthFirst<RankSet>(position, metric, memory, budget).run();
    }
}

}  // namespace taquin::textbook
