#include "solver/batch.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <map>
#include <mutex>

#include "platform/threads.hpp"
#include "taquin/error.hpp"
#include "textbook/textbook_options.hpp"

namespace taquin {

namespace {

/// The most boards that a thread takes at a time: enough to make the hand-over cheap beside 3x3 boards.
constexpr std::size_t max_stretch = 32;
/// So many small boards for each thread may be waiting for all of them, while the quick tries go on.
constexpr int waiting_per_thread = 4;

/// The same for goals that share their tables.
std::vector<int> tables_key(const Board& goal) {
    if (goal.is_numbered()) {
        const Family family = family_of(goal.shape(), goal.blank_cell(), Metric::single);
        return {family.shape.rows, family.shape.cols, family.home};
    }
    std::vector<int> key = goal.labels();
    key.insert(key.end(), {goal.shape().rows, goal.blank_cell()});
    return key;
}

class Batch {
public:
    Batch(std::span<const Puzzle> puzzles, const Deliver& deliver, const Limits& limits, const SolveOptions& options,
          SolverContext& context, Checkpoint* checkpoint)
        : puzzles_(puzzles),
          deliver_(deliver),
          limits_(limits),
          options_(options),
          context_(context),
          checkpoint_(checkpoint) {
        if (!limits.on_progress) return;
        limits_.on_progress = [this, &limits](const Progress& progress) {
            if (const std::unique_lock lock(delivering_, std::try_to_lock); lock) limits.on_progress(progress);
        };
    }

    void run() {
        slots_.resize(puzzles_.size());
        if (slots_.size() > 1) count_later_boards();
        while (delivered_ < slots_.size() && (!interrupted() || delivered_ == 0 || slots_[delivered_].begun())) {
            Slot& slot = slots_[delivered_];
            if (!slot.begun()) {
                try_in_parallel();
            } else {
                finish(slot);
                deliver_ready();
            }
        }
    }

private:
    struct Slot {
        std::unique_ptr<Race> race;
        std::unique_ptr<Solution> solution;
        std::exception_ptr failure;
        /// Those that will use the same tables.
        std::size_t later_boards = 0;
        /// Set under the lock, once no thread works on the slot.
        bool ready = false;

        bool begun() const { return race || solution || failure; }
    };

    void count_later_boards() {
        std::map<std::vector<int>, std::size_t> counts;
        std::size_t* count = nullptr;
        for (std::size_t index = slots_.size(); index-- > 0;) {
            const Board& goal = puzzles_[index].goal();
            if (count == nullptr || goal != puzzles_[index + 1].goal()) count = &counts[tables_key(goal)];
            slots_[index].later_boards = (*count)++;
        }
    }

    bool interrupted() const { return limits_.interrupt != nullptr && *limits_.interrupt; }

    /// Leaves the slot with a race, or with the answer if there is nothing to search.
    void open(Slot& slot) {
        const Puzzle& puzzle = puzzles_[&slot - slots_.data()];
        check_request(puzzle, limits_, options_);
        if (is_solvable(puzzle) || (options_.exhaust && puzzle.is_numbered())) {
            slot.race = std::make_unique<Race>(puzzle, limits_, options_, context_);
            if (checkpoint_ != nullptr) slot.race->follow(*checkpoint_);
        } else {
            slot.solution = std::make_unique<Solution>();
        }
    }

    static void close(Slot& slot) {
        slot.solution = std::make_unique<Solution>(slot.race->solution());
        slot.race.reset();
    }

    /// Returns whether the quick tries should go on with later boards.
    bool try_quickly(Slot& slot, std::atomic<int>& may_wait) {
        try {
            open(slot);
            const Race::Quick result = slot.race ? slot.race->try_quickly(slot.later_boards) : Race::Quick::done;
            if (result == Race::Quick::done && slot.race) close(slot);
            return result == Race::Quick::done || (result == Race::Quick::needs_threads && --may_wait > 0);
        } catch (...) {
            slot.race.reset();
            slot.failure = std::current_exception();
            return false;
        }
    }

    void finish(Slot& slot) {
        if (slot.failure) std::rethrow_exception(slot.failure);
        if (slot.race) {
            slot.race->finish(slot.later_boards);
            close(slot);
        }
        slot.ready = true;
    }

    /// Goes on until a board needs better tables, or enough of them wait for all threads.
    void try_in_parallel() {
        const Pool::Lease cores = context_.pool.lease_threads();
        const std::size_t first = delivered_;
        const std::size_t left = slots_.size() - first;
        const int threads = static_cast<int>(std::min<std::size_t>(cores.threads, left));
        // Large boards all need the threads, and their long paths take much memory while they wait for their turn.
        const bool are_small = puzzles_[first].shape().cells() <= max_exact_cells;
        const std::size_t stretch = are_small ? std::clamp<std::size_t>(left / threads / 16, 1, max_stretch) : 1;
        std::atomic<int> may_wait = are_small ? waiting_per_thread * (threads - 1) : 0;
        std::atomic<std::size_t> next = first;
        std::atomic<bool> halted = false;
        run_on_threads(threads, [&](int) {
            while (!halted) {
                const std::size_t begin = next.fetch_add(stretch);
                if (begin >= slots_.size()) return;
                std::size_t end = begin;
                // A stretch is done even if another thread has halted: it may hold the next board to deliver.
                for (; end < std::min(begin + stretch, slots_.size()); ++end) {
                    if (slots_[end].begun()) continue;
                    if ((end > 0 && interrupted()) || !try_quickly(slots_[end], may_wait)) {
                        halted = true;
                        break;
                    }
                }
                const std::lock_guard lock(delivering_);
                if (delivery_failed_) return;
                for (Slot& slot : std::span(slots_).subspan(begin, end - begin)) slot.ready = slot.solution != nullptr;
                deliver_ready();
            }
        });
    }

    void deliver_ready() {
        delivery_failed_ = true;
        for (; delivered_ < slots_.size() && slots_[delivered_].ready; ++delivered_) {
            deliver_(delivered_, std::move(*std::exchange(slots_[delivered_].solution, nullptr)));
        }
        delivery_failed_ = false;
    }

    std::span<const Puzzle> puzzles_;
    const Deliver& deliver_;
    Limits limits_;
    const SolveOptions& options_;
    SolverContext& context_;
    Checkpoint* checkpoint_;
    std::vector<Slot> slots_;
    std::mutex delivering_;
    std::size_t delivered_ = 0;
    /// Stays true if `deliver_` throws, so that no other thread calls it again.
    bool delivery_failed_ = false;
};

}  // namespace

void check_request(const Puzzle& puzzle, const Limits& limits, const SolveOptions& options) {
    if (std::max(puzzle.shape().rows, puzzle.shape().cols) > max_solve_side) {
        throw Error("a board to solve has at most " + std::to_string(max_solve_side) + " rows and columns");
    }
    if (limits.time && !(limits.time->count() >= 0)) throw Error("a time limit cannot be negative");
    check_options(options);
}

void check_options(const SolveOptions& options) {
    if (options.prefer && !std::ranges::is_permutation(*options.prefer, all_moves))
        throw Error("a preferred order names each of the four moves once");
    if (options.heuristic && options.method == Method::automatic && options.metric == Metric::multi)
        throw Error("the heuristics count single steps, so they are no bound in the multi-tile metric");
    check_method_options(options);
}

void solve_batch(std::span<const Puzzle> puzzles, const Deliver& deliver, const Limits& limits,
                 const SolveOptions& options, SolverContext& context, Checkpoint* checkpoint) {
    Batch(puzzles, deliver, limits, options, context, checkpoint).run();
}

}  // namespace taquin
