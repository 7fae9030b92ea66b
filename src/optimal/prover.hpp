#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "optimal/packet_plan.hpp"
#include "platform/budget.hpp"
#include "puzzle/position.hpp"

namespace taquin {

/// The result of looking for a path within a bound.
struct Iteration {
    enum class Result { found, none, stopped };

    Result result = Result::stopped;
    Path path;
    std::uint64_t expanded = 0;
};

class Crew;

/// How far the proof of one position's length has come. It stays true when the tables change.
struct Proof {
    /// No path is shorter.
    int bound = 0;
    /// The packets known to hold no path of `bound` moves, under the pruning rules with the ID `rules`.
    PacketSet finished;
    std::uint64_t rules = 0;
    /// What the last whole iteration cost, and this one so far.
    std::uint64_t last_nodes = 0;
    std::uint64_t nodes = 0;
    std::uint64_t expanded = 0;
    /// The highest bound that a heuristic gave without search.
    int root_bound = 0;

    void raise(int higher_bound);
    /// A guess at what the iteration at `bound` costs in all.
    double expected_nodes(Metric metric) const;
};

/// What a proof may use.
struct Means {
    Budget& budget;
    int threads = 1;
    /// Other processes that share long iterations.
    Crew* crew = nullptr;
    /// Called when a packet is finished, while no thread changes the proof.
    std::function<void()> on_packet;
    /// If given, it orders the packets.
    Guess guess;
};

/// The least difference between the lengths of two paths.
constexpr int length_step(Metric metric) { return metric == Metric::single ? 2 : 1; }
/// About how many times an iteration costs the one before.
constexpr double iteration_growth(Metric metric) { return metric == Metric::single ? 8 : 4; }

/// One iteration of IDA* for the solvable positions of one shape, home and metric. Threads may share it.
///
/// The solver builds all else on these calls: hints, preferred paths and lists of all paths.
class Prover {
public:
    virtual ~Prover() = default;

    /// No path is shorter. In the single-tile metric it has the parity of every path.
    virtual int lower_bound(const Position& position) const = 0;

    /// Finds a path of at most `bound` moves, or proves that there is none.
    virtual Iteration search(const Position& position, int bound, Budget& budget, int threads) const = 0;

    /// Runs iterations until one finds a path, which is then shortest, or the bound reaches `until`, or the budget
    /// ends.
    virtual std::optional<Path> deepen(const Position& position, Metric metric, Proof& proof, int until,
                                       const Means& means) const;
};

/// The loop of `Prover::deepen`, around `iterate()`, which searches within `proof.bound`.
std::optional<Path> run_iterations(Proof& proof, int root_bound, int step, int until, Budget& budget,
                                   const std::function<Iteration()>& iterate);

}  // namespace taquin
