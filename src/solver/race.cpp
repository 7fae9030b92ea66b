#include "solver/race.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "proof/driver.hpp"
#include "puzzle/pattern.hpp"
#include "taquin/error.hpp"
#include "textbook/textbook_options.hpp"

// The course of a race, and its answer. race_paths.cpp and race_bounds.cpp have what each side does on its turn.

namespace taquin {

namespace {

/// What each thread needs, if quick tries are to shorten paths side by side.
constexpr std::uint64_t quick_shortening_bytes = 8 << 20;
/// Stands for the work on a board beside its search, so that a batch of easy boards counts too.
constexpr double seconds_per_board = 4e-6;

}  // namespace

Race::Race(const Puzzle& puzzle, const Limits& limits, const SolveOptions& options, SolverContext& context)
    : puzzle_(puzzle),
      limits_(limits),
      options_(options),
      context_(context),
      budget_(limits),
      form_(puzzle),
      tables_(context.library.entry(position(), options.metric)) {
    if (const std::optional<Seconds> time = time_to_work(puzzle.shape(), limits)) budget_.set_time_limit(*time);
    if (position().is_pattern() && (options.method != Method::automatic || options.heuristic))
        throw Error("look-alike tiles and free cells have bounds of their own, and take no method or heuristic");
    if (!puzzle.is_numbered() && !options.partition.empty()) throw Error("a partition needs numbered tiles");
    if (options.method != Method::automatic) {
        textbook_options_ = context.host.textbook_options(puzzle, options, context.pool.memory);
    } else if (options.heuristic.value_or(Heuristic::tables) != Heuristic::tables) {
        named_engine_ = context.library.engine(tables_, plain_id(*options.heuristic), budget_);
    }
    take_crossing_bound();
    if (!options.known_path.empty() && finds_shortest(options.method) && !options.own_heuristic)
        start_from(symmetry()(options.known_path));
    if (is_small() && !textbook_options_) hold_reserve();
}

void Race::learn(std::optional<Path> path, int bound) {
    if (path && solves(position(), *path)) {
        cut_at_goal(position(), *path);
        offer(std::move(*path));
    }
    proof_.raise(bound);
}

void Race::offer(Path path) {
    const int moves = length(path, options_.metric);
    if (path_ && moves >= length_) return;
    path_ = std::move(path);
    length_ = moves;
    budget_.report_length(moves);
}

void Race::ensure_path() {
    if (!path_ || (std::exchange(lacks_first_path_, false) && !settled()))
        offer(first_path(position(), context_.pool.memory));
}

void Race::follow(Checkpoint& checkpoint) {
    CheckpointRecord record = checkpoint.read(position(), options_.metric);
    checkpoint_ = &checkpoint;
    proof_ = std::move(record.proof);
    proof_.nodes = proof_.expanded = proof_.look_ups = 0;
    take_crossing_bound();
    shortening_ = record.shortening;
    resumed_tables_ = record.tables;
    learn(std::move(record.path), 0);
}

void Race::record() {
    if (checkpoint_ == nullptr) return;
    const EngineId tables = context_.library.engine(tables_)->id;
    checkpoint_->write(
        {position(), options_.metric, path_, proof_, tables != 0 ? tables : resumed_tables_, shortening_});
}

Race::Quick Race::try_quickly(std::size_t later_boards) {
    later_boards_ = later_boards;
    const bool resumes = resumed_tables_ != 0 && !settled();
    const bool needs_tables =
        !named_engine_ && (resumes || wants_card() || at_stake() >= TableLibrary::least_upgrade(tables_));
    const int cells = puzzle_.shape().cells();
    if (textbook_options_) {
        // These searches use one thread anyway. Those that need much memory take turns.
        if (most_bytes(puzzle_.shape(), *textbook_options_) <= context_.pool.memory / context_.pool.threads)
            run_textbook();
    } else if (!needs_tables) {
        const std::shared_ptr<LoadedEngine> engine = loaded();
        const double limit = std::min(
            budget_.time_left().value_or(Seconds::max()).count(),
            static_cast<double>(budget_.nodes_left().value_or(Budget::no_node_limit)) * nominal_seconds_per_node);
        // Only in a batch does a long try pay for a large board, whose first short path it delays.
        Budget share(budget_, quick_nodes(cells, engine->id != 0 && (is_small() || is_in_batch_), limit));
        prove(*engine->engine, std::numeric_limits<int>::max(), {share});
        const bool has_room = context_.search_memory / context_.pool.threads >= quick_shortening_bytes;
        if (settled() || (has_room && budget_.exhausted())) spend_reserve();
    }
    // Listing further paths costs about what the first did, so it too may need all threads.
    const bool has_more =
        (options_.prefer || options_.max_solutions > 0) && budget_.nodes() > quick_nodes(cells, false, 0);
    const bool searched = !traits_.method.empty() && !has_reserve_;
    // Long first paths are made one at a time.
    const bool path_fits = path_ || first_path_bytes(puzzle_.shape()) <= context_.pool.memory / context_.pool.threads;
    if (searched && path_fits && (budget_.exhausted() || ((settled() || textbook_options_) && !has_more)))
        return Quick::done;
    proving_ = effort();
    budget_.pause();
    return needs_tables ? Quick::needs_tables : Quick::needs_threads;
}

void Race::finish(std::size_t later_boards) {
    later_boards_ = later_boards;
    has_all_threads_ = true;
    budget_.resume();
    if (textbook_options_) {
        if (traits_.method.empty()) run_textbook();
        return;
    }
    if (resumed_tables_ != 0 && !settled() && !named_engine_)
        context_.library.engine(tables_, resumed_tables_, budget_);
    if ((is_small() || wants_card()) && !settled() && !budget_.exhausted()) upgrade_tables(Turn::prove);
    take_root_bound();

    for (; !settled() && (has_reserve_ || !budget_.exhausted()); record()) {
        const double before = effort();
        aim_proof();
        if (budget_.exhausted()) {
            spend_reserve();
        } else if (const Turn turn = next_turn(standing()); turn == Turn::shorten) {
            shorten(context_.pool.lease_threads().threads);
            shortening_ += effort() - before;
        } else {
            prove_next_bound(turn);
            proving_ += effort() - before;
        }
    }
    // What a proof has left over goes to the search for other paths.
    spend_reserve();
    anytime_.reset();
}

void Race::run(std::size_t later_boards) {
    is_in_batch_ = false;
    if (try_quickly(later_boards) != Quick::done) finish(later_boards);
}

/// Seconds of work so far; under a node limit they are reckoned from the nodes, to be reproducible.
double Race::effort() const {
    return limits_.nodes ? static_cast<double>(budget_.nodes()) * nominal_seconds_per_node : budget_.elapsed().count();
}

Standing Race::standing() const {
    const double seconds_per_node = limits_.nodes ? nominal_seconds_per_node : traits_.seconds_per_node;
    const std::optional<Seconds> left = budget_.time_left();
    return {.cells = puzzle_.shape().cells(),
            .metric = options_.metric,
            .has_limit = budget_.time_left() || limits_.nodes,
            .has_many_free_cells = has_many_free_cells(position()),
            // Beside a card, other threads shorten the path during its iterations.
            .can_shorten = can_shorten_ && (!traits_.on_card || !path_ || context_.pool.threads == 1),
            .gap = path_ ? std::optional((length_ - proof_.bound) / length_step(position(), options_.metric))
                         : std::nullopt,
            .shortening = shortening_,
            .proving = proving_,
            .next_iteration = proof_.expected_nodes(options_.metric) * seconds_per_node,
            .walkers = traits_.on_card ? 1 : context_.pool.threads,
            .last_round = left && !limits_.nodes && anytime_ && anytime_->wants_last_round(*left) ? left->count() : 0};
}

ShortestPaths Race::other_paths() {
    return {options_.metric, [this](const Position& from, int bound) { return search_beside(from, bound); }};
}

void Race::check(const Path& path) const {
    if (!solves(position(), path) || length(path, options_.metric) != length_ || length_ < proof_.bound)
        throw Error("internal error: an answer failed its own check; please report this board", Error::Kind::system);
}

Solution Race::solution() {
    const bool solvable = !options_.exhaust || is_solvable(puzzle_);
    if (solvable) ensure_path();
    record();
    TableLibrary::record_work(tables_, seconds_per_board, true);
    Solution solution{.solvable = solvable,
                      .length = length_,
                      .lower_bound = proof_.bound,
                      .method = settled() || textbook_options_ ? traits_.method : "anytime",
                      .root_bound = proof_.root_bound,
                      .probes = proof_.look_ups > 0 ? proof_.look_ups : probes_,
                      .stopped = textbook_options_ || settled() ? method_stop_ : budget_.stop(),
                      .heuristic = takes_heuristic(options_.method) && !options_.own_heuristic
                                       ? textbook_options_->heuristic
                                       : options_.heuristic,
                      .device = traits_.on_card ? Device::gpu : Device::cpu,
                      .storage = storage_,
                      .trace = std::move(trace_)};
    const auto checked = [&](Path path) {
        check(path);
        return symmetry().inverse()(std::move(path));
    };

    ShortestPaths others = other_paths();
    if (options_.prefer || options_.max_solutions > 0) {
        std::array<Move, 4> order = options_.prefer.value_or(all_moves);
        for (Move& move : order) move = symmetry()(move);
        // One more than asked for tells whether the list is whole.
        const std::size_t count = std::max(options_.max_solutions, options_.max_solutions + 1);
        std::vector<Path> paths = settled() ? others.in_order(position(), *path_, order, count) : std::vector<Path>{};
        solution.truncated = options_.max_solutions > 0 && (!settled() || others.stopped() || paths.size() == count);
        if (!paths.empty()) path_ = paths.front();
        if (paths.empty() && settled()) paths.push_back(*path_);
        paths.resize(std::min(paths.size(), options_.max_solutions));
        for (Path& path : paths) solution.all.push_back(checked(std::move(path)));
    }
    if (solvable) solution.path = checked(std::move(*path_));
    account_for(others, solution);
    return solution;
}

void Race::account_for(const ShortestPaths& others, Solution& solution) const {
    solution.nodes = budget_.nodes();
    solution.expanded = proof_.expanded;
    solution.time = budget_.elapsed();
    if (others.stopped()) solution.stopped = budget_.stop();
}

}  // namespace taquin
