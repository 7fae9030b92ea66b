#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "platform/budget.hpp"
#include "proof/packets.hpp"
#include "puzzle/position.hpp"

namespace taquin {

/// Names an engine with its tables, among those of one shape, home and metric.
using EngineId = std::uint64_t;

/// The result of looking for a path within a bound.
struct Iteration {
    enum class Result { found, none, stopped };

    Result result = Result::stopped;
    Path path;
    std::uint64_t expanded = 0;
    /// Reads of tables, where an engine counts them.
    std::uint64_t look_ups = 0;
    /// If a search of one packet was stopped: the packet holds no path below this trail.
    Trail reached = 0;

    /// Adds the outcome of another part of the same iteration.
    void merge(Iteration part);
};

/// One thread's search from one position.
class Walker {
public:
    virtual ~Walker() = default;

    /// No path is shorter.
    virtual int lower_bound() const = 0;
    /// A shortest path, if that takes no search.
    virtual std::optional<Path> take_shortest_path() { return {}; }

    /// Finds a path of at most `bound` moves in the packet, or proves that there is none. The bound is no less than
    /// `lower_bound()`, and has the parity of every path if they all share one.
    virtual Iteration search(int bound, Packet packet, Budget& budget) = 0;

    /// Cuts an iteration into subtrees of similar cost, at least `count` if it can, in the order of their trails.
    /// A search that goes in order needs no cuts: it can stop anywhere, and hand back the rest.
    virtual std::vector<Subtree> cut(int /*bound*/, std::size_t /*count*/) { return {}; }

    /// Searches packets until it finds a path, the budget ends or the source has no more, and settles each that it
    /// took. This takes one at a time, and stops each after about `slice` nodes.
    virtual Iteration search_all(int bound, PacketSource& source, Budget& budget, std::uint64_t slice);
};

/// All that the driver knows about one way to search the solvable positions of a shape, home and metric. Iterations,
/// threads, other machines, progress and checkpoints live above it. Threads may share it.
class Engine {
public:
    struct Traits {
        /// What answers call it.
        std::string_view method;
        Metric metric = Metric::single;
        /// Names its trails and its pruning: a finished packet only means something under the same rules.
        Rules rules = 0;
        /// A nominal cost for one walker. Counting nodes, not reading a clock, keeps decisions reproducible.
        double seconds_per_node = 0;
        /// Whether its walkers go through a packet in the order of its trails, and report how far they `reached`.
        bool in_order = false;
        /// If so, one walker drives the whole card.
        bool on_card = false;
    };

    explicit Engine(const Traits& traits) : traits_(traits) {}
    virtual ~Engine() = default;

    const Traits& traits() const { return traits_; }
    int walkers(int threads) const { return traits_.on_card ? 1 : threads; }

    /// The engine must outlive it.
    virtual std::unique_ptr<Walker> walker(const Position& position) const = 0;
    virtual int lower_bound(const Position& position) const { return walker(position)->lower_bound(); }

private:
    Traits traits_;
};

}  // namespace taquin
