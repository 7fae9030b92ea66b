#include <algorithm>
#include <utility>

#include "bounds/patterns/group_index.hpp"
#include "solver/race.hpp"

namespace taquin {

namespace {

std::uint64_t reserve_of_nodes(std::uint64_t nodes) {
    return static_cast<std::uint64_t>(reserve_of(static_cast<double>(nodes) * nominal_seconds_per_node) /
                                      nominal_seconds_per_node);
}

}  // namespace

void Race::start_from(const Path& known) {
    if (!solves(position(), known)) return;
    learn(without_returns(known), 0);
    known_.emplace(*path_);
    lacks_first_path_ = true;
}

/// It goes by nodes, so that the course is the same under every limit.
bool Race::is_turn_of_known() const {
    if (!known_) return false;
    const bool leads = length(known_->path(), options_.metric) <= length_;
    return leads ? known_nodes_ <= 4 * anytime_nodes_ : 8 * known_nodes_ <= anytime_nodes_;
}

void Race::shorten_known() {
    const Pool::Lease memory = context_.pool.lease_memory(known_->round_bytes(options_.metric), budget_);
    const bool may_help = known_->improve(position(), options_.metric, memory.bytes, budget_);
    learn(known_->path(), 0);
    if (!may_help) known_.reset();
}

/// A small board needs no short path unless a limit ends its proof. What it then gets for shortening follows from the
/// limit alone, so neither the tables at hand nor the boards around it can cost it a move.
void Race::hold_reserve() {
    has_reserve_ = limits_.time || limits_.nodes;
    if (limits_.time) budget_.set_time_limit(*limits_.time - Seconds(reserve_of(limits_.time->count())));
    if (limits_.nodes) budget_.set_node_limit(*limits_.nodes - reserve_of_nodes(*limits_.nodes));
}

void Race::spend_reserve() {
    if (!std::exchange(has_reserve_, false)) return;
    if (limits_.time) budget_.set_time_limit(*limits_.time);
    if (limits_.nodes)
        budget_.set_node_limit(std::max(*limits_.nodes, budget_.nodes() + reserve_of_nodes(*limits_.nodes)));
    // On one thread, as in a quick try.
    for (can_shorten_ = true; can_shorten_ && !settled() && !budget_.exhausted();) shorten(1);
    anytime_.reset();
}

void Race::prepare_rounds() {
    ensure_path();
    if (anytime_) return;
    // Only a board with no tables of its own may take the room of other boards' tables.
    const std::uint64_t memory =
        puzzle_.shape().cells() > max_table_cells ? context_.pool.memory : context_.search_memory;
    context_.library.make_room(memory - context_.search_memory, tables_);
    anytime_.emplace(position(), options_.metric, std::min(memory, context_.pool.room()));
}

void Race::shorten(int threads) {
    ensure_path();
    if (settled()) return;
    budget_.begin_stage(Progress::Stage::shortening);
    const std::uint64_t before = budget_.nodes();
    const bool of_known = is_turn_of_known();
    if (of_known) {
        shorten_known();
    } else {
        prepare_rounds();
        if (const Standing now = standing(); allows_last_round(now)) anytime_->fit_round(Seconds(now.last_round));
        run_round(*path_, threads, budget_);
        length_ = length(*path_, options_.metric);
    }
    // Even a round that generates nothing counts, or it would be run for ever under a node limit.
    if (budget_.nodes() == before) budget_.spend(1);
    (of_known ? known_nodes_ : anytime_nodes_) += budget_.nodes() - before;
}

/// Beside `best`, it changes nothing that a proof reads.
void Race::run_round(Path& best, int threads, Budget& budget) {
    const std::uint64_t bytes = anytime_->round_bytes(threads);
    const Pool::Lease memory = context_.pool.lease_memory(bytes, budget);
    if (memory.bytes == bytes) {
        can_shorten_ = anytime_->improve(best, threads, budget);
    } else if (budget.has_time()) {
        // Another caller's tables have taken the room since, so the rounds start again within what is left.
        anytime_.emplace(position(), options_.metric, memory.bytes);
    }
}

}  // namespace taquin
