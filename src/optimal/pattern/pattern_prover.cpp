#include "optimal/pattern/pattern_prover.hpp"

#include <algorithm>
#include <mutex>

#include "optimal/crew.hpp"
#include "optimal/packet_queue.hpp"
#include "optimal/pattern/lane_expander.hpp"
#include "platform/threads.hpp"

namespace taquin {

namespace {

/// Below this many nodes an iteration is not worth cutting up: for threads, for other processes, and for checkpoints
/// and progress.
constexpr double shared_nodes = 2e5;
constexpr double crew_nodes = 2e6;
constexpr double recorded_nodes = 2e7;
constexpr double nodes_per_packet = 2e6;
constexpr double least_nodes_per_packet = 4e4;
constexpr double guessed_packets = 8192;
constexpr double packets_per_thread = 64;
constexpr double max_packets = 1 << 18;

/// A node counts in bytes. No board of that size needs nearly so many moves.
constexpr int max_bound(Shape shape) { return shape.cells() <= 16 ? 250 : 500; }

}  // namespace

PatternProver::PatternProver(const Catalogue& catalogue, std::span<const PatternTable> tables,
                             std::shared_ptr<const Pages> automaton)
    : tables_{Views(catalogue, tables), std::move(automaton)} {
    tables_.lanes = make_lane_tables(tables_.views);
}

int PatternProver::lower_bound(const Position& position) const { return Root(tables_.views, position).bound; }

Iteration PatternProver::search(const Position& position, int bound, Budget& budget, int threads) const {
    const Root root(tables_.views, position);
    if (bound < root.bound) return {Iteration::Result::none};
    bound = std::min(bound, max_bound(position.shape));
    bound -= (bound - root.bound) % 2;
    const std::unique_ptr<Walker> walker = Walker::make(tables_);
    if (threads == 1) return walker->search(root, bound, {}, budget, nullptr);

    // Nothing is known of this iteration's size until one thread has tried.
    Budget trial(budget, static_cast<std::uint64_t>(shared_nodes));
    Iteration alone = walker->search(root, bound, {}, trial, nullptr);
    if (alone.result != Iteration::Result::stopped || budget.exhausted()) return alone;
    Proof proof{.bound = bound};
    return iterate_in_packets(root, *walker, proof, {budget, threads});
}

std::optional<Path> PatternProver::deepen(const Position& position, Metric metric, Proof& proof, int until,
                                          const Means& means) const {
    const Root root(tables_.views, position);
    const std::unique_ptr<Walker> walker = Walker::make(tables_);
    const double packet_threshold =
        means.threads > 1 || means.crew != nullptr || means.guess ? shared_nodes : recorded_nodes;
    return run_iterations(proof, root.bound, length_step(metric), until, means.budget, [&] {
        if (proof.finished.empty() && proof.expected_nodes(metric) < packet_threshold) {
            return walker->search(root, proof.bound, {}, means.budget, nullptr);
        }
        return iterate_in_packets(root, *walker, proof, means);
    });
}

Iteration PatternProver::iterate_in_packets(const Root& root, Walker& planner, Proof& proof, const Means& means) const {
    if (std::exchange(proof.rules, rules) / 256 != rules / 256) proof.finished = {};
    const double nodes = proof.expected_nodes(Metric::single);
    Crew* const crew = nodes >= crew_nodes ? means.crew : nullptr;
    const int threads = means.threads + (crew != nullptr ? crew->threads() : 0);
    // A guess can only single out the packet that holds a path if there are many.
    const double for_guess = means.guess ? std::min(nodes / least_nodes_per_packet, guessed_packets) : 0;
    const double count =
        std::min(std::max({nodes / nodes_per_packet, packets_per_thread * threads, for_guess}), max_packets);

    const auto wanted = static_cast<std::size_t>(count);
    PacketQueue queue(plan_packets(root.position, planner.cut(root, proof.bound, wanted), wanted, means.guess), proof,
                      means);
    const auto own_work = [&](PacketSource& source) {
        return search_packets(root.position, proof.bound, source, means.budget, means.threads);
    };
    Iteration iteration = crew != nullptr
                              ? crew->share(root.position, proof.bound, rules, queue, means.budget, own_work)
                              : own_work(queue);
    // Only the record of finished packets proves that there is no path.
    if (iteration.result != Iteration::Result::found) {
        iteration.result = proof.finished.missing({}).empty() ? Iteration::Result::none : Iteration::Result::stopped;
    }
    return iteration;
}

Iteration PatternProver::search_packets(const Position& position, int bound, PacketSource& source, Budget& budget,
                                        int threads) const {
    const Root root(tables_.views, position);
    Iteration total{Iteration::Result::none};
    std::mutex mutex;
    const auto work = [&] {
        const std::unique_ptr<Walker> walker = Walker::make(tables_);
        while (const std::optional<Packet> packet = source.take()) {
            Iteration part{Iteration::Result::none};
            if (bound >= root.bound) part = walker->search(root, bound, *packet, budget, &source);
            if (part.result == Iteration::Result::none) source.finish(*packet);
            if (part.result != Iteration::Result::none || budget.exhausted()) source.close();

            const std::lock_guard lock(mutex);
            total.expanded += part.expanded;
            if (part.result == Iteration::Result::none || total.result == Iteration::Result::found) continue;
            total.result = part.result;
            total.path = std::move(part.path);
        }
    };
    run_on_threads(threads, [&](int) {
        try {
            work();
        } catch (...) {
            source.close();
            throw;
        }
    });
    return total;
}

}  // namespace taquin
