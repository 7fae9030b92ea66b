#include <algorithm>
#include <cmath>
#include <limits>

#include "bounds/crossings.hpp"
#include "bounds/patterns/group_index.hpp"
#include "paths/learned/learned_search.hpp"
#include "platform/threads.hpp"
#include "proof/driver.hpp"
#include "solver/race.hpp"
#include "textbook/textbook_options.hpp"

namespace taquin {

namespace {

/// What a demanded card may spend on its first tables, in seconds of one core.
constexpr double first_card_tables = 1;
/// A shorter iteration of a card is over before the threads beside it get anywhere.
constexpr double least_shared_seconds = 0.004;

std::optional<double> seconds_left(const Budget& budget) {
    return budget.time_left() ? std::optional(budget.time_left()->count()) : std::nullopt;
}

}  // namespace

std::shared_ptr<LoadedEngine> Race::loaded() const {
    return named_engine_ ? named_engine_ : context_.library.engine(tables_);
}

/// A card's time is that of all the cores, which could build tables meanwhile.
double Race::core_seconds(double nodes) const {
    return nodes * traits_.seconds_per_node * (traits_.on_card ? context_.pool.threads : 1);
}

double Race::at_stake(double next_nodes) const {
    return seconds_at_stake(TableLibrary::workload(tables_, later_boards_, core_seconds(next_nodes)));
}

bool Race::wants_card() const {
    return context_.gpu.is_demanded() && !position().is_pattern() && options_.metric == Metric::single && !is_small() &&
           puzzle_.shape().cells() <= max_table_cells;
}

bool Race::upgrade_tables(Turn turn, double next_nodes) {
    if (named_engine_) return false;
    const double stake = std::max(at_stake(next_nodes), wants_card() && loaded()->id == 0 ? first_card_tables : 0);
    const double most = allowance(stake, turn, seconds_left(budget_), context_.pool.threads);
    return context_.library.upgrade(tables_, stake, most, limits_.nodes || textbook_options_, budget_);
}

/// Smaller boards have tables, and a named method or heuristic must count its own nodes.
void Race::take_crossing_bound() {
    if (puzzle_.shape().cells() <= max_table_cells || options_.metric != Metric::single || position().is_pattern() ||
        textbook_options_ || named_engine_)
        return;
    const int bound = crossing_bound(position());
    proof_.root_bound = std::max(proof_.root_bound, bound);
    proof_.raise(bound);
}

void Race::take_root_bound() {
    const Engine::Traits last = traits_;
    Budget share(budget_);
    prove(*loaded()->engine, 0, {share});
    if (last.on_card) traits_ = last;
}

std::shared_ptr<const Engine> Race::choose_engine(Turn turn, double nodes) const {
    const std::shared_ptr<LoadedEngine> now = loaded();
    const int threads = context_.pool.threads;
    // Under a node limit, the same request must take the same course on any machine.
    const double seconds = limits_.nodes ? 0 : nodes * now->engine->traits().seconds_per_node / threads;
    return context_.gpu.choose(*now, seconds,
                               allowance(at_stake(nodes), turn, seconds_left(budget_), threads) / threads);
}

void Race::aim_proof() {
    if (path_ && length_ <= proof_.target()) proof_.give_up_leap();
    if (proof_.finished.empty() && !traits_.in_order && should_leap(standing()))
        proof_.leap = length_step(position(), options_.metric);
}

void Race::prove_next_bound(Turn turn) {
    const double nodes = proof_.expected_nodes(options_.metric);
    // Tables are weighed at the speed of the device that would use them. No engine is held while they change.
    traits_ = choose_engine(turn, nodes)->traits();
    if (upgrade_tables(turn, nodes)) {
        // The iterations so far overstate what the next will cost on better tables.
        proof_.last_nodes /= 4;
        proof_.nodes /= 4;
        return take_root_bound();
    }
    if (budget_.exhausted()) return;
    const std::shared_ptr<const Engine> engine = choose_engine(turn, nodes);
    traits_ = engine->traits();

    // An iteration that far outgrows its estimate is broken off if there is something better to do.
    const bool may_shorten = can_shorten_ && puzzle_.shape().cells() > max_table_cells;
    const bool capped = turn == Turn::prove_briefly || may_shorten ||
                        (!named_engine_ && std::isfinite(TableLibrary::least_upgrade(tables_)));
    Budget share(budget_, capped
                              ? static_cast<std::uint64_t>(std::min(4 * nodes, 1e18) + 4e-4 / traits_.seconds_per_node)
                              : Budget::no_node_limit);
    const Pool::Lease cores = context_.pool.lease_threads();
    ProofContext with{share, cores.threads, context_.cluster, loaded()->id};
    // The finished packets of a long proof are too many to copy after each one.
    const auto record_if_due = [this] {
        if (checkpoint_->is_due()) record();
    };
    if (checkpoint_ != nullptr) with.on_packet = record_if_due;
    if (!traits_.in_order && !is_small()) with.guess = learned_guess(position().shape, position().home());
    budget_.begin_stage(Progress::Stage::proving);
    traits_.on_card ? prove_on_card(*engine, with) : prove(*engine, proof_.target() + 1, with);
}

/// With `until` at zero, only takes the heuristic's bound. The context's budget is a share made for this call.
void Race::prove(const Engine& engine, int until, const ProofContext& with) {
    traits_ = engine.traits();
    until = budget_.exhausted() ? 0 : path_ ? std::min(until, length_) : until;
    if (std::optional<Path> path = deepen(engine, position(), proof_, until, with)) offer(std::move(*path));
    if (!named_engine_)
        TableLibrary::record_work(tables_, core_seconds(static_cast<double>(with.budget.nodes())), false);
    budget_.report_lower_bound(proof_.bound);
}

/// One thread drives the card. The others shorten the path meanwhile, which mostly spares the last iteration.
void Race::prove_on_card(const Engine& engine, const ProofContext& with) {
    prepare_rounds();
    const int bound = proof_.target();
    const bool is_long = proof_.expected_nodes(options_.metric) * traits_.seconds_per_node >= least_shared_seconds;
    const int others = can_shorten_ && is_long ? with.threads - 1 : 0;
    Budget beside(budget_);
    Path best = *path_;
    run_on_threads(others > 0 ? 2 : 1, [&](int thread) {
        if (thread == 1) {
            while (can_shorten_ && !beside.exhausted() && length(best) > bound) run_round(best, others, beside);
            if (length(best) <= bound) with.budget.end();
            return;
        }
        try {
            prove(engine, bound + 1, with);
        } catch (const cuda::CardFailure& failure) {
            context_.gpu.give_up(failure);
        } catch (...) {
            beside.end();
            throw;
        }
        beside.end();
    });
    offer(std::move(best));
}

/// The length may have come from a checkpoint, a hint or a named method, so the tables at hand may be too weak.
Iteration Race::search_beside(const Position& from, int bound) {
    for (; !budget_.exhausted(); patience_ *= 4) {
        const bool can_upgrade = !named_engine_ && std::isfinite(TableLibrary::least_upgrade(tables_));
        Budget share(budget_, can_upgrade ? patience_ : Budget::no_node_limit);
        const auto search = [&](const Engine& engine) {
            Iteration iteration =
                search_within(engine, from, bound, share, has_all_threads_ ? context_.pool.lease_threads().threads : 1);
            TableLibrary::record_work(tables_, static_cast<double>(share.nodes()) * engine.traits().seconds_per_node,
                                      false);
            return iteration;
        };
        Iteration iteration = search(*loaded()->engine);
        proof_.expanded += iteration.expanded;
        later_boards_ = 0;
        upgrade_tables(Turn::prove);
        if (iteration.result != Iteration::Result::stopped) return iteration;
    }
    return {};
}

void Race::run_textbook() {
    budget_.begin_stage(Progress::Stage::proving);
    traits_.method = name(options_.method);
    TextbookOptions options = *textbook_options_;
    const std::uint64_t bytes = most_bytes(puzzle_.shape(), options);
    if (bytes > context_.search_memory) context_.library.make_room(bytes - context_.search_memory, tables_);
    const Pool::Lease memory = context_.pool.lease_memory(bytes, budget_);
    if (memory.bytes < bytes && budget_.has_time()) options.memory = memory.bytes;
    // In the caller's orientation, so that the counts are those of a textbook's program.
    Outcome outcome = context_.host.textbook_search(to_position(puzzle_), options, budget_);
    // A breadth-first search may stop at a layer that no path can end on.
    const bool odd =
        options_.metric == Metric::single && (outcome.lower_bound + manhattan_distance(position())) % 2 != 0;
    proof_.raise(outcome.lower_bound + (odd ? 1 : 0));
    proof_.expanded = outcome.expanded;
    proof_.root_bound = outcome.root_bound;
    probes_ = outcome.probes;
    storage_ = outcome.storage;
    trace_ = std::move(outcome.trace);
    if (outcome.path) return offer(symmetry()(*outcome.path));
    if (outcome.exhausted) return;
    method_stop_ = budget_.stop().value_or(Stop::memory);
    proof_.raise(plain_engine({options_.metric, position().shape, position().home()}).engine->lower_bound(position()));
}

}  // namespace taquin
