#include "proof/driver.hpp"

#include <algorithm>
#include <mutex>

#include "platform/threads.hpp"

namespace taquin {

namespace {

using Result = Iteration::Result;

// Sizes of work, in seconds of one walker.
/// Below these an iteration is not worth cutting up: for threads or a checkpoint, for other processes, and for the
/// progress display.
constexpr double shared_seconds = 0.004;
constexpr double cluster_seconds = 0.08;
constexpr double watched_seconds = 0.8;
constexpr double packet_seconds = 0.08;
constexpr double least_packet_seconds = 0.0016;
constexpr double least_slice_seconds = 0.005;

constexpr double guessed_packets = 8192;
constexpr double packets_per_thread = 64;
constexpr double max_packets = 1 << 18;

std::uint64_t nodes_in(const Engine& engine, double seconds) {
    return static_cast<std::uint64_t>(seconds / engine.traits().seconds_per_node);
}

/// Where lengths go in twos, every path has the parity of the blank's distance from home, which a bound may lack.
int first_bound(const Engine& engine, const Position& position, const Walker& walker) {
    const int bound = walker.lower_bound();
    const int blank_distance = cell_distance(position.shape, position.blank, position.home());
    return bound + (bound + blank_distance) % length_step(position, engine.traits().metric);
}

/// One iteration at `proof.target()`.
class Driver {
public:
    Driver(const Engine& engine, const Position& position, Walker& walker, Proof& proof, const ProofContext& context)
        : engine_(engine), position_(position), walker_(walker), proof_(proof), context_(context) {}

    Iteration run() {
        if (std::exchange(proof_.rules, traits().rules) != traits().rules) proof_.finished = {};
        const bool wants_packets =
            context_.threads > 1 || context_.cluster != nullptr || context_.guess || context_.on_packet;
        const double short_seconds = wants_packets ? shared_seconds : watched_seconds;
        if (!proof_.finished.empty() || expected_seconds() >= short_seconds) return run_in_packets();

        // The estimate may be far too low, so one walker only tries for a while.
        Budget trial(context_.budget, nodes_in(engine_, 2 * short_seconds));
        Iteration alone = walker_.search(proof_.target(), {}, trial);
        if (alone.result != Result::stopped) return alone;
        if (alone.reached > 0) proof_.finished.insert({0, alone.reached});
        if (context_.budget.exhausted()) return alone;
        Iteration rest = run_in_packets();
        rest.expanded += alone.expanded;
        return rest;
    }

private:
    const Engine::Traits& traits() const { return engine_.traits(); }
    double expected_seconds() const { return proof_.expected_nodes(traits().metric) * traits().seconds_per_node; }

    std::vector<Packet> plan(int walkers) {
        if (traits().in_order) return even_packets(walkers == 1 ? 1 : static_cast<std::size_t>(4 * walkers));
        // A guess can only single out the packet that holds a path if there are many.
        const double seconds = expected_seconds();
        const double for_guess = context_.guess ? std::min(seconds / least_packet_seconds, guessed_packets) : 0;
        const auto count = static_cast<std::size_t>(
            std::min(std::max({seconds / packet_seconds, packets_per_thread * walkers, for_guess}), max_packets));
        return plan_packets(position_, walker_.cut(proof_.target(), count), count, context_.guess);
    }

    /// Short enough that the walkers end together, and long enough to be worth finding the place again.
    std::uint64_t slice(int walkers) const {
        if (!traits().in_order) return Budget::no_node_limit;
        if (walkers == 1) return nodes_in(engine_, watched_seconds);
        return nodes_in(engine_, std::clamp(expected_seconds() / walkers / 16, least_slice_seconds, packet_seconds));
    }

    Iteration run_in_packets() {
        Cluster* const cluster = expected_seconds() >= cluster_seconds ? context_.cluster : nullptr;
        const int walkers = engine_.walkers(context_.threads) + (cluster != nullptr ? cluster->threads() : 0);
        const IterationTask task{
            engine_,       context_.engine_id, position_, proof_.target(), proof_.expected_nodes(traits().metric),
            slice(walkers)};
        Budget budget(context_.budget);
        PacketQueue queue(plan(walkers), traits().in_order, proof_.finished, budget, context_.on_packet);
        const auto own_work = [&](PacketSource& source) {
            return search_packets(task, source, budget, context_.threads);
        };
        Iteration iteration = cluster != nullptr ? cluster->share(task, queue, budget, own_work) : own_work(queue);
        // Only the record of finished packets proves that there is no path.
        if (iteration.result != Result::found)
            iteration.result = proof_.finished.missing({}).empty() ? Result::none : Result::stopped;
        return iteration;
    }

    const Engine& engine_;
    const Position& position_;
    Walker& walker_;
    Proof& proof_;
    const ProofContext& context_;
};

}  // namespace

std::optional<Path> deepen(const Engine& engine, const Position& position, Proof& proof, int until,
                           const ProofContext& context) {
    const std::unique_ptr<Walker> walker = engine.walker(position);
    Budget& budget = context.budget;
    proof.root_bound = std::max(proof.root_bound, walker->lower_bound());
    proof.raise(first_bound(engine, position, *walker));
    if (std::optional<Path> path = walker->take_shortest_path()) {
        proof.expanded += path->size();
        budget.spend(path->size());
        return path;
    }
    while (proof.bound < until) {
        if (proof.target() >= until) proof.give_up_leap();
        budget.report_lower_bound(proof.bound);
        const std::uint64_t before = budget.nodes();
        Iteration iteration = Driver(engine, position, *walker, proof, context).run();
        proof.nodes += budget.nodes() - before;
        proof.expanded += iteration.expanded;
        proof.look_ups += iteration.look_ups;
        if (iteration.result == Result::found) {
            proof.give_up_leap();
            return std::move(iteration.path);
        }
        if (iteration.result == Result::stopped) break;
        proof.raise(proof.target() + length_step(position, engine.traits().metric));
        if (budget.exhausted()) break;
    }
    return {};
}

Iteration search_within(const Engine& engine, const Position& position, int bound, Budget& budget, int threads) {
    const std::unique_ptr<Walker> walker = engine.walker(position);
    const int least = first_bound(engine, position, *walker);
    if (bound < least) return {Result::none};
    Proof proof{.bound = bound - (bound - least) % length_step(position, engine.traits().metric)};
    if (threads == 1) return walker->search(proof.bound, {}, budget);
    return Driver(engine, position, *walker, proof, {budget, threads}).run();
}

Iteration search_packets(const IterationTask& task, PacketSource& source, Budget& budget, int threads) {
    Iteration total{Result::none};
    std::mutex mutex;
    run_on_threads(task.engine.walkers(threads), [&](int) {
        try {
            Iteration part = task.engine.walker(task.position)->search_all(task.bound, source, budget, task.slice);
            if (part.result != Result::none || budget.exhausted()) source.close();
            const std::lock_guard lock(mutex);
            total.merge(std::move(part));
        } catch (...) {
            source.close();
            throw;
        }
    });
    return total;
}

}  // namespace taquin
