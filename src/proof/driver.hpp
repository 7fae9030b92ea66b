#pragma once

#include <functional>
#include <optional>

#include "proof/cluster.hpp"
#include "proof/packet_plan.hpp"
#include "proof/proof.hpp"

// IDA* over any engine: the iterations, and how threads and other machines share one.

namespace taquin {

/// What a proof may use.
struct ProofContext {
    Budget& budget;
    int threads = 1;
    Cluster* cluster = nullptr;
    EngineId engine_id = 0;
    /// Called when more of an iteration is finished, while no thread changes the proof.
    std::function<void()> on_packet;
    /// If given, it orders the packets.
    Guess guess;
};

/// Runs iterations until one finds a path, or the bound reaches `until`, or the budget ends. The path is shortest,
/// unless a leap found it.
std::optional<Path> deepen(const Engine& engine, const Position& position, Proof& proof, int until,
                           const ProofContext& context);

/// Finds a path of at most `bound` moves, or proves that there is none.
Iteration search_within(const Engine& engine, const Position& position, int bound, Budget& budget, int threads);

/// Works on the packets of an iteration until the source has no more. The result is `none` only about those.
Iteration search_packets(const IterationTask& task, PacketSource& source, Budget& budget, int threads);

}  // namespace taquin
