#include <algorithm>
#include <atomic>
#include <mutex>

#include "optimal/multi/multi_prover.hpp"
#include "platform/threads.hpp"

namespace taquin {

namespace {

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

/// Every thread walks the top of the tree, and enters only the subtrees whose numbers it has drawn.
struct Tickets {
    /// Of the subtrees' roots.
    std::size_t depth = 0;
    std::atomic<std::uint64_t> next = 0;
    std::atomic<bool> found = false;
};

/// Depth-first search on its own stack, because a large board's bound may be many thousands.
class PlainSearch {
public:
    PlainSearch(const Position& position, int bound, Budget& budget, Tickets& tickets)
        : position_(position), bound_(bound), budget_(budget), tickets_(tickets), ticket_(tickets.next++) {}

    Iteration run() {
        Iteration iteration{Iteration::Result::none};
        for (const bool vertical : {false, true}) {
            if (iteration.result == Iteration::Result::none && position_.may_take(bound_, vertical)) {
                iteration.result = search(vertical);
            }
        }
        budget_.spend(unspent_);
        iteration.expanded = expanded_;
        if (iteration.result != Iteration::Result::found) return iteration;
        tickets_.found = true;
        for (const Run& run : runs_) iteration.path.insert(iteration.path.end(), run.steps, run.move);
        return iteration;
    }

private:
    static constexpr std::uint64_t nodes_per_poll = 1 << 12;

    struct Run {
        Move move;
        int steps = 0;
    };

    Iteration::Result search(bool vertical) {
        open_run(vertical);
        while (!runs_.empty()) {
            Run& run = runs_.back();
            if (!position_.step(run.move)) {
                close_run();
                continue;
            }
            ++run.steps;
            if (position_.solved()) return Iteration::Result::found;
            if (++unspent_ >= slice_) {
                if (!budget_.spend(std::exchange(unspent_, 0)) || tickets_.found) return Iteration::Result::stopped;
                slice_ = budget_.slice(nodes_per_poll);
            }
            const bool next_vertical = !is_vertical(run.move);
            const int moves_left = bound_ - static_cast<int>(runs_.size());
            if (position_.may_take(moves_left, next_vertical) && is_mine()) open_run(next_vertical);
        }
        return Iteration::Result::none;
    }

    void open_run(bool vertical) {
        runs_.push_back({vertical ? Move::up : Move::left});
        ++expanded_;
    }

    /// Takes the last run back, and sends it the other way if it has not been there.
    void close_run() {
        Run& run = runs_.back();
        const Move back = opposite(run.move);
        for (; run.steps > 0; --run.steps) position_.step(back);
        if (back == Move::down || back == Move::right) {
            run.move = back;
        } else {
            runs_.pop_back();
        }
    }

    bool is_mine() {
        if (runs_.size() != tickets_.depth) return true;
        if (ticket_ < subtrees_) ticket_ = tickets_.next++;
        return subtrees_++ == ticket_;
    }

    CountedPosition position_;
    int bound_;
    Budget& budget_;
    Tickets& tickets_;
    std::uint64_t ticket_;
    std::uint64_t subtrees_ = 0;
    std::vector<Run> runs_;
    std::uint64_t unspent_ = 0;
    std::uint64_t slice_ = budget_.slice(nodes_per_poll);
    std::uint64_t expanded_ = 0;
};

class PlainMultiProver final : public Prover {
public:
    explicit PlainMultiProver(Shape shape) {
        constexpr int enough_subtrees = 2000;
        constexpr std::size_t deepest = 16;
        for (std::int64_t subtrees = 1; subtrees < enough_subtrees && split_depth_ < deepest; split_depth_ += 2) {
            subtrees *= std::int64_t{shape.rows - 1} * (shape.cols - 1);
        }
    }

    int lower_bound(const Position& position) const override {
        const CountedPosition counted(position);
        int moves = 0;
        while (!counted.may_take(moves, false) && !counted.may_take(moves, true)) ++moves;
        return moves;
    }

    Iteration search(const Position& position, int bound, Budget& budget, int threads) const override {
        if (bound >= 0 && position.solved()) return {Iteration::Result::found};
        if (bound <= 0) return {Iteration::Result::none};
        if (budget.exhausted()) return {Iteration::Result::stopped};
        if (threads > 1) {
            constexpr std::uint64_t nodes_worth_threads = 1 << 15;
            Budget trial(budget, nodes_worth_threads);
            Iteration iteration = share(position, bound, trial, 1);
            if (iteration.result != Iteration::Result::stopped || budget.exhausted()) return iteration;
        }
        return share(position, bound, budget, threads);
    }

private:
    Iteration share(const Position& position, int bound, Budget& budget, int threads) const {
        Tickets tickets{split_depth_};
        Iteration whole{Iteration::Result::none};
        std::mutex mutex;
        run_on_threads(threads, [&](int) {
            Iteration part = PlainSearch(position, bound, budget, tickets).run();
            const std::lock_guard lock(mutex);
            whole.expanded += part.expanded;
            if (whole.result == Iteration::Result::found || part.result == Iteration::Result::none) return;
            whole.result = part.result;
            whole.path = std::move(part.path);
        });
        return whole;
    }

    std::size_t split_depth_ = 0;
};

}  // namespace

std::unique_ptr<Prover> make_plain_multi_prover(Shape shape, int /*home*/) {
    return std::make_unique<PlainMultiProver>(shape);
}

}  // namespace taquin
