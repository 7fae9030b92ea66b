#include "solver/job.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "anytime/learned/learned_search.hpp"
#include "solver/textbook_options.hpp"
#include "tables/group_index.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace {

constexpr Seconds default_time{2};
constexpr int no_length = std::numeric_limits<int>::max();
constexpr std::uint64_t no_cap = std::numeric_limits<std::uint64_t>::max();

// What a quick try may spend. Without tables, it should soon ask whether they would pay.
constexpr std::uint64_t quick_nodes_with_tables = 2'000'000;
constexpr std::uint64_t quick_nodes_without = 20'000;
/// What each thread needs, if quick tries are to shorten paths side by side.
constexpr std::uint64_t quick_shortening_bytes = 8 << 20;
/// Stands for the work on a board beside its search, so that a batch of easy boards counts too.
constexpr std::uint64_t nodes_per_board = 100;

/// The side that is not favoured, proof or shortening, gets this much for each second of the other.
constexpr double lesser_share = 0.06;

/// The part of a limit that a small board's proof leaves for shortening. A few milliseconds already bring a path close
/// to the shortest.
double reserve_of(double seconds) {
    constexpr double first_seconds = 0.01;
    return std::max(std::min(seconds / 2, first_seconds), lesser_share * seconds);
}

std::uint64_t reserve_of(std::uint64_t nodes) {
    return static_cast<std::uint64_t>(reserve_of(static_cast<double>(nodes) * seconds_per_node) / seconds_per_node);
}

}  // namespace

Job::Job(const Puzzle& puzzle, const Limits& limits, const SolveOptions& options, Workshop& workshop)
    : puzzle_(puzzle),
      limits_(limits),
      options_(options),
      workshop_(workshop),
      budget_(limits),
      form_(puzzle),
      shelf_(workshop.library.shelf({options.metric, position().shape, position().home()})) {
    const Shape shape = puzzle.shape();
    if (!is_small() && (limits.time || !(limits.optimal || limits.nodes))) {
        // A long path takes time to replay and to write.
        const Seconds finishing = 5e-9 * Seconds(shape.cells() * (shape.rows + shape.cols));
        budget_.set_time_limit(limits.time.value_or(default_time) - finishing);
    }
    if (options.method != Method::automatic) textbook_options_ = textbook_options(puzzle, options, workshop.memory);
    if (!options.known_path.empty()) learn(symmetry()(options.known_path), 0);
    if (is_small() && !textbook_options_) hold_reserve();
}

/// A small board needs no short path unless a limit ends its proof. What it then gets for shortening follows from the
/// limit alone, so neither the tables at hand nor the boards around it can cost it a move.
void Job::hold_reserve() {
    has_reserve_ = limits_.time || limits_.nodes;
    if (limits_.time) budget_.set_time_limit(*limits_.time - Seconds(reserve_of(limits_.time->count())));
    if (limits_.nodes) budget_.set_node_limit(*limits_.nodes - reserve_of(*limits_.nodes));
}

void Job::spend_reserve() {
    if (!std::exchange(has_reserve_, false)) return;
    if (limits_.time) budget_.set_time_limit(*limits_.time);
    if (limits_.nodes) budget_.set_node_limit(std::max(*limits_.nodes, budget_.nodes() + reserve_of(*limits_.nodes)));
    // On one thread, as in a quick try.
    for (can_shorten_ = true; can_shorten_ && !settled() && !budget_.exhausted();) shorten(1);
    anytime_.reset();
}

void Job::learn(std::optional<Path> path, int bound) {
    if (path && solves(position(), *path)) offer(std::move(*path));
    proof_.raise(bound);
}

void Job::follow(Checkpoint& checkpoint) {
    record_ = checkpoint.claim(position(), options_.metric);
    checkpoint_ = &checkpoint;
    proof_ = checkpoint[record_].proof;
    proof_.nodes = proof_.expanded = 0;
    shortening_ = checkpoint[record_].shortening;
    learn(checkpoint[record_].path, 0);
    // The estimate of the next iteration, and its finished packets, belong to these tables.
    if (!settled() && !textbook_options_)
        workshop_.library.climb_to(shelf_, checkpoint[record_].rung, workshop_.threads, budget_);
}

void Job::record() {
    if (checkpoint_ == nullptr) return;
    CheckpointRecord& record = checkpoint_->edit(record_);
    record.path = path_;
    record.proof = proof_;
    record.rung = std::max(record.rung, workshop_.library.equipment(shelf_).rung);
    record.shortening = shortening_;
    if (checkpoint_->is_due()) checkpoint_->save();
}

void Job::offer(Path path) {
    const int moves = length(path, options_.metric);
    if (path_ && moves >= length_) return;
    path_ = std::move(path);
    length_ = moves;
    budget_.report_length(moves);
}

void Job::ensure_path() {
    if (!path_) offer(first_path(position(), workshop_.memory));
}

bool Job::try_quickly(std::size_t later_boards) {
    if (textbook_options_) {
        // These searches use one thread anyway. Those that need much memory take turns.
        if (is_light(puzzle_.shape(), *textbook_options_, workshop_.threads)) run_textbook();
    } else if (!workshop_.library.may_pay(shelf_, {later_boards})) {
        deepen(no_length, quick_nodes(), true);
        const bool has_room = workshop_.search_memory / workshop_.threads >= quick_shortening_bytes;
        if (settled() || (has_room && budget_.exhausted())) spend_reserve();
    }
    // Listing further paths costs about what the first did, so it too may need all threads.
    const bool has_more = (options_.prefer || options_.max_solutions > 0) && budget_.nodes() > quick_nodes_without;
    const bool searched = !method_.empty() && !has_reserve_;
    // Long first paths are made one at a time.
    const bool path_fits = path_ || first_path_bytes(puzzle_.shape()) <= workshop_.memory / workshop_.threads;
    if (searched && path_fits && (budget_.exhausted() || ((settled() || textbook_options_) && !has_more))) return true;
    proving_ = effort();
    budget_.pause();
    return false;
}

std::uint64_t Job::quick_nodes() const {
    if (workshop_.library.equipment(shelf_).rung == 0) return quick_nodes_without;
    if (is_small()) return quick_nodes_with_tables;
    // Tables that earlier boards paid for must not take this one's limit from its shortening.
    const double limit = std::min(budget_.time_left().value_or(Seconds::max()).count() / seconds_per_node,
                                  static_cast<double>(budget_.nodes_left().value_or(no_cap)));
    return static_cast<std::uint64_t>(
        std::clamp<double>(lesser_share * limit, quick_nodes_without, quick_nodes_with_tables));
}

void Job::finish(std::size_t later_boards) {
    budget_.resume();
    threads_ = workshop_.threads;
    if (textbook_options_) {
        if (method_.empty()) run_textbook();
        return;
    }
    Demand demand{.later_boards = later_boards, .reproducible = limits_.nodes.has_value()};
    if (is_small() && !budget_.exhausted()) workshop_.library.climb(shelf_, demand, threads_, budget_);
    deepen(0, no_cap, true);

    const bool limited = budget_.time_left() || limits_.nodes;
    for (; !settled() && (has_reserve_ || !budget_.exhausted()); record()) {
        const double before = effort();
        const double next_iteration = proof_.expected_nodes(options_.metric) * seconds_per_node / threads_;
        const bool proof_first = (!limited && puzzle_.shape().cells() <= max_table_cells) || favours_proof();
        const double share = proof_first ? lesser_share : 1 / lesser_share;
        if (budget_.exhausted()) {
            spend_reserve();
        } else if (can_shorten_ && shortening_ <= share * (proving_ + next_iteration)) {
            shorten(threads_);
            shortening_ += effort() - before;
        } else {
            demand.nodes = proof_.expected_nodes(options_.metric);
            demand.time_share = proof_first || !can_shorten_ ? 0.5 : 0.15;
            prove_next_bound(demand, proof_first || !can_shorten_);
            proving_ += effort() - before;
        }
    }
    // What a proof has left over goes to the search for other paths.
    spend_reserve();
    anytime_.reset();
}

/// Seconds of work so far; under a node limit they are reckoned from the nodes, to be reproducible.
double Job::effort() const {
    return limits_.nodes ? static_cast<double>(budget_.nodes()) * seconds_per_node : budget_.elapsed().count();
}

/// Whether the proof seems within reach. The limits play no part, so that more time never gives a longer path.
bool Job::favours_proof() const {
    constexpr double enough_shortening = 4;
    const int cells = puzzle_.shape().cells();
    if (is_small() || (cells <= max_table_cells && shortening_ > enough_shortening)) return true;
    if (!path_) return false;
    const int later_iterations = (length_ - proof_.bound) / length_step(options_.metric) - 1;
    const double nodes = std::max(proof_.expected_nodes(options_.metric), 1e3) *
                         std::pow(iteration_growth(options_.metric), later_iterations);
    return nodes * seconds_per_node < 20 * (shortening_ + proving_);
}

void Job::shorten(int threads) {
    ensure_path();
    if (settled()) return;
    if (!anytime_) {
        const std::uint64_t memory =
            puzzle_.shape().cells() > max_table_cells ? workshop_.memory : workshop_.search_memory;
        workshop_.library.make_room(memory - workshop_.search_memory, shelf_);
        anytime_.emplace(position(), options_.metric, threads, memory);
    }
    budget_.begin_stage(Progress::Stage::shortening);
    const std::uint64_t before = budget_.nodes();
    can_shorten_ = anytime_->improve(*path_, budget_);
    length_ = length(*path_, options_.metric);
    // Even a round that generates nothing counts, or it would be run for ever under a node limit.
    if (budget_.nodes() == before) budget_.spend(1);
}

void Job::prove_next_bound(const Demand& demand, bool may_run_on) {
    if (workshop_.library.climb(shelf_, demand, threads_, budget_)) {
        // The iterations so far overstate what the next will cost on better tables.
        proof_.last_nodes /= 4;
        proof_.nodes /= 4;
        return deepen(0, no_cap, true);
    }
    if (budget_.exhausted()) return;
    // An iteration that far outgrows its estimate is broken off if there is something better to do.
    const bool capped = !may_run_on || workshop_.library.equipment(shelf_).can_climb;
    budget_.begin_stage(Progress::Stage::proving);
    deepen(proof_.bound + 1,
           capped ? static_cast<std::uint64_t>(std::min(4 * demand.nodes, 1e18)) + quick_nodes_without : no_cap, false);
}

/// With `until` at zero, only takes the heuristic's bound.
void Job::deepen(int until, std::uint64_t max_nodes, bool alone) {
    const Equipment equipment = workshop_.library.equipment(shelf_);
    Budget share(budget_, max_nodes);
    Means means = alone ? Means{share} : Means{share, threads_, workshop_.crew};
    // The finished packets of a long proof are too many to copy after each one.
    means.on_packet = [this] {
        if (checkpoint_ != nullptr && checkpoint_->is_due()) record();
    };
    if (!alone && equipment.rung > 0 && !is_small()) {
        means.guess = learned_guess(position().shape, position().home());
    }
    until = budget_.exhausted() ? 0 : std::min(until, path_ ? length_ : no_length);
    if (std::optional<Path> path = equipment.prover->deepen(position(), options_.metric, proof_, until, means))
        offer(std::move(*path));
    method_ = equipment.method;
    workshop_.library.record_work(shelf_, share.nodes(), false);
    budget_.report_lower_bound(proof_.bound);
}

void Job::run_textbook() {
    budget_.begin_stage(Progress::Stage::proving);
    method_ = name(options_.method);
    // In the caller's orientation, so that the counts are those of a textbook's program.
    const Outcome outcome = workshop_.textbook.search(to_position(puzzle_), *textbook_options_, budget_);
    // A breadth-first search may stop at a layer that no path can end on.
    const bool odd =
        options_.metric == Metric::single && (outcome.lower_bound + manhattan_distance(position())) % 2 != 0;
    proof_.raise(outcome.lower_bound + (odd ? 1 : 0));
    proof_.expanded = outcome.expanded;
    probes_ = outcome.probes;
    if (outcome.path) {
        offer(symmetry()(*outcome.path));
    } else {
        method_stop_ = budget_.stop().value_or(Stop::memory);
        proof_.raise(ground_rung({options_.metric, position().shape, position().home()})
                         .make_prover({})
                         ->lower_bound(position()));
    }
    proof_.root_bound = outcome.root_bound;
}

ShortestPaths Job::other_paths() {
    return {options_.metric, [this](const Position& from, int bound) { return search_beside(from, bound); }};
}

/// The length may have come from a checkpoint, a hint or a named method, so the tables at hand may be too weak.
Iteration Job::search_beside(const Position& from, int bound) {
    for (; !budget_.exhausted(); patience_ *= 4) {
        const Equipment equipment = workshop_.library.equipment(shelf_);
        Budget share(budget_, equipment.can_climb ? patience_ : no_cap);
        Iteration iteration = equipment.prover->search(from, bound, share, threads_);
        workshop_.library.record_work(shelf_, share.nodes(), false);
        proof_.expanded += iteration.expanded;
        workshop_.library.climb(shelf_, {.reproducible = limits_.nodes || textbook_options_}, threads_, budget_);
        if (iteration.result != Iteration::Result::stopped) return iteration;
    }
    return {};
}

Solution Job::solution() {
    ensure_path();
    record();
    workshop_.library.record_work(shelf_, nodes_per_board, true);
    Solution solution{.solvable = true,
                      .length = length_,
                      .lower_bound = proof_.bound,
                      .method = settled() || textbook_options_ ? method_ : "anytime",
                      .root_bound = proof_.root_bound,
                      .probes = probes_,
                      .stopped = textbook_options_ || settled() ? method_stop_ : budget_.stop()};
    if (takes_heuristic(options_.method)) solution.heuristic = textbook_options_->heuristic;
    const auto checked = [&](Path path) {
        if (!solves(position(), path) || length(path, options_.metric) != length_ || length_ < proof_.bound) {
            throw Error("internal error: an answer failed its own check; please report this board",
                        Error::Kind::system);
        }
        return symmetry().inverse()(std::move(path));
    };

    ShortestPaths others = other_paths();
    if (options_.prefer || options_.max_solutions > 0) {
        std::array<Move, 4> order = options_.prefer.value_or(all_moves);
        for (Move& move : order) move = symmetry()(move);
        // One more than asked for tells whether the list is whole.
        const std::size_t count = std::max(options_.max_solutions, options_.max_solutions + 1);
        std::vector<Path> paths = settled() ? others.in_order(position(), *path_, order, count) : std::vector<Path>{};
        solution.truncated = !settled() || others.stopped() || (options_.max_solutions > 0 && paths.size() == count);
        if (!paths.empty()) path_ = paths.front();
        if (paths.empty() && settled()) paths.push_back(*path_);
        paths.resize(std::min(paths.size(), options_.max_solutions));
        for (Path& path : paths) solution.all.push_back(checked(std::move(path)));
    }
    solution.path = checked(std::move(*path_));
    account_for(others, solution);
    return solution;
}

void Job::account_for(const ShortestPaths& others, Solution& solution) const {
    solution.nodes = budget_.nodes();
    solution.expanded = proof_.expanded;
    solution.time = budget_.elapsed();
    if (!others.stopped()) return;
    solution.truncated = true;
    solution.stopped = budget_.stop();
}

}  // namespace taquin
