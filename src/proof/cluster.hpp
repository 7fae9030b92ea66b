#pragma once

#include <functional>

#include "proof/engine.hpp"
#include "proof/packet_queue.hpp"

namespace taquin {

/// What every walker of one iteration is told.
struct IterationTask {
    const Engine& engine;
    /// By which another process gets the same.
    EngineId engine_id = 0;
    const Position& position;
    int bound = 0;
    double expected_nodes = 0;
    /// After so many nodes, a walker hands back the rest of its packet.
    std::uint64_t slice = 0;
};

/// Other processes that take packets from the same queue as this one's threads.
class Cluster {
public:
    virtual ~Cluster() = default;

    /// How many threads they have in all.
    virtual int threads() const = 0;

    /// Lets them work on an iteration while `own_work` runs here, and adds their nodes to the budget.
    /// Returns when all have stopped, with a path if anyone found one.
    virtual Iteration share(const IterationTask& task, PacketQueue& packets, Budget& budget,
                            const std::function<Iteration(PacketSource&)>& own_work) = 0;
};

}  // namespace taquin
