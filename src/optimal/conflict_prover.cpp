#include "optimal/conflict_prover.hpp"

#include <algorithm>
#include <bit>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "optimal/conflict_board.hpp"
#include "platform/threads.hpp"
#include "puzzle/labels.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace {

/// At most a millisecond's work, even where each node scans a line of 256 cells.
constexpr std::uint64_t slice_nodes = 4096;
/// Other threads join once an iteration has cost many times what starting them does.
constexpr int slices_alone = 32;

/// A move, plus `raising` if it raises the bound.
using Step = std::uint8_t;
constexpr Step raising = 4;
/// A set of steps, one bit each. Taking the lowest first tries the moves towards the goal first.
using Steps = std::uint8_t;

constexpr Move move_of(Step step) { return static_cast<Move>(step % raising); }

/// The untried steps from the end of a path.
struct Branch {
    std::vector<Step> prefix;
    Steps untried = 0;
};

/// A depth-first search that can pause, and give away a part of its work. Its stack is on the heap, because paths can
/// have millions of moves.
class Walker {
public:
    enum class State { paused, finished, found };

    Walker(ConflictBoard board, int bound) : board_(std::move(board)), bound_(bound) {}

    void begin_at_root() { stack_[0].untried = expand({}); }

    void begin(const Branch& branch) {
        while (depth_ > 0) retreat();
        for (const Step step : branch.prefix) advance(step);
        base_ = depth_;
        stack_[depth_].untried = branch.untried;
    }

    /// Works until it has generated about `nodes` that are not yet taken.
    __attribute__((flatten)) State run(std::uint64_t nodes) {
        while (true) {
            while (stack_[depth_].untried == 0) {
                if (depth_ == base_) return State::finished;
                retreat();
            }
            if (nodes_ >= nodes) return State::paused;
            Steps& untried = stack_[depth_].untried;
            const auto step = static_cast<Step>(std::countr_zero(untried));
            untried &= untried - 1;
            advance(step);
            if (board_.bound() == 0) return State::found;
            stack_[depth_].untried = expand(opposite(move_of(step)));
        }
    }

    /// Gives away the untried steps nearest the root, which lead to the most work.
    std::optional<Branch> split() {
        while (base_ < depth_ && stack_[base_].untried == 0) ++base_;
        if (base_ == depth_) return {};
        Branch branch{std::vector<Step>(base_), std::exchange(stack_[base_].untried, 0)};
        for (int depth = 0; depth < base_; ++depth) branch.prefix[depth] = stack_[depth].taken;
        return branch;
    }

    Path path() const {
        Path moves(depth_);
        for (int depth = 0; depth < depth_; ++depth) moves[depth] = move_of(stack_[depth].taken);
        return moves;
    }

    std::uint64_t take_nodes() { return std::exchange(nodes_, 0); }
    std::uint64_t expanded() const { return expanded_; }

private:
    struct Frame {
        Steps untried = 0;
        Step taken = 0;
    };

    /// The steps that stay within the bound.
    Steps expand(std::optional<Move> back) {
        ++expanded_;
        unsigned steps = 0;
#pragma GCC unroll 4
        for (const Move move : all_moves) {
            if (move == back || !board_.can_move(move)) continue;
            ++nodes_;
            steps |= 1U << (static_cast<int>(move) + (board_.raises(move) ? raising : 0));
        }
        const bool has_slack = depth_ + board_.bound() + 2 <= bound_;
        return static_cast<Steps>(has_slack ? steps : steps % (1U << raising));
    }

    void advance(Step step) {
        board_.apply(move_of(step), step >= raising);
        stack_[depth_++].taken = step;
        if (std::cmp_equal(depth_, stack_.size())) stack_.resize(2 * stack_.size());
    }

    void retreat() {
        const Step step = stack_[--depth_].taken;
        board_.apply(opposite(move_of(step)), step < raising);
    }

    ConflictBoard board_;
    int bound_;
    std::vector<Frame> stack_ = std::vector<Frame>(64);
    int depth_ = 0;
    /// Its own work lies at this depth and below.
    int base_ = 0;
    std::uint64_t nodes_ = 0;
    std::uint64_t expanded_ = 0;
};

/// Runs a slice of a walker's work. The iteration has ended unless that leaves the result `none`.
Iteration::Result run_slice(Walker& walker, Budget& budget, bool& has_more) {
    const Walker::State state = walker.run(budget.slice(slice_nodes));
    const bool may_go_on = budget.spend(walker.take_nodes());
    has_more = state == Walker::State::paused;
    if (state == Walker::State::found) return Iteration::Result::found;
    return has_more && !may_go_on ? Iteration::Result::stopped : Iteration::Result::none;
}

/// The threads of one iteration. Between slices, a busy one splits its work for those that wait. Subtrees fixed in
/// advance would not do, as these trees are often deep and thin.
class Team {
public:
    explicit Team(Budget& budget) : budget_(budget) {}

    /// One walker comes with `has_work`; the others wait for a share.
    void work(Walker& walker, bool has_work) {
        try {
            while (has_work || wait_for_work(walker)) has_work = take_turn(walker);
        } catch (...) {
            const std::lock_guard lock(mutex_);
            outcome_.result = Iteration::Result::stopped;
            changed_.notify_all();
            throw;
        }
        const std::lock_guard lock(mutex_);
        outcome_.expanded += walker.expanded();
    }

    Iteration outcome() && { return std::move(outcome_); }

private:
    bool over() const { return outcome_.result != Iteration::Result::none || unfinished_ == 0; }

    bool wait_for_work(Walker& walker) {
        std::unique_lock lock(mutex_);
        ++waiting_;
        changed_.wait(lock, [&] { return over() || !branches_.empty(); });
        --waiting_;
        if (over()) return false;
        const Branch branch = std::move(branches_.back());
        branches_.pop_back();
        lock.unlock();
        walker.begin(branch);
        return true;
    }

    /// Returns whether the walker should go on.
    bool take_turn(Walker& walker) {
        bool has_more = false;
        const Iteration::Result result = run_slice(walker, budget_, has_more);
        const std::lock_guard lock(mutex_);
        if (result != Iteration::Result::none && outcome_.result != Iteration::Result::found) {
            outcome_.result = result;
            if (result == Iteration::Result::found) outcome_.path = walker.path();
        }
        if (!has_more) --unfinished_;
        while (has_more && !over() && branches_.size() < waiting_) {
            std::optional<Branch> branch = walker.split();
            if (!branch) break;
            branches_.push_back(std::move(*branch));
            ++unfinished_;
        }
        if (over() || !branches_.empty()) changed_.notify_all();
        return has_more && !over();
    }

    Budget& budget_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Branch> branches_;
    std::size_t waiting_ = 0;
    /// The branches that wait or are being searched.
    int unfinished_ = 1;
    Iteration outcome_{Iteration::Result::none};
};

}  // namespace

ConflictProver::ConflictProver(Shape shape, int /*home*/) {
    if (std::max(shape.rows, shape.cols) > max_solve_side) {
        throw Error(shape_name(shape) + " is too large to solve: the limit is " + std::to_string(max_solve_side) +
                    " a side");
    }
}

int ConflictProver::lower_bound(const Position& position) const { return ConflictBoard(position).bound(); }

Iteration ConflictProver::search(const Position& position, int bound, Budget& budget, int threads) const {
    const ConflictBoard root(position);
    if (root.bound() > bound) return {Iteration::Result::none};
    if (root.bound() == 0) return {Iteration::Result::found};

    Walker first(root, bound);
    first.begin_at_root();
    for (int slices = 0; threads <= 1 || slices++ < slices_alone;) {
        bool has_more = false;
        const Iteration::Result result = run_slice(first, budget, has_more);
        if (has_more && result == Iteration::Result::none) continue;
        return {result, result == Iteration::Result::found ? first.path() : Path{}, first.expanded()};
    }
    Team team(budget);
    run_on_threads(threads, [&](int thread) {
        Walker walker = thread == 0 ? std::move(first) : Walker(root, bound);
        team.work(walker, thread == 0);
    });
    return std::move(team).outcome();
}

}  // namespace taquin
