#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "proof/packets.hpp"
#include "puzzle/position.hpp"

namespace taquin {

/// The least difference between the lengths of two paths.
inline int length_step(const Position& position, Metric metric) {
    return metric == Metric::single && position.places_blank() ? 2 : 1;
}
/// About how many times an iteration costs the one before.
constexpr double iteration_growth(Metric metric) { return metric == Metric::single ? 8 : 4; }

/// How far the proof of one position's length has come. It stays true when the engine changes.
struct Proof {
    /// No path is shorter.
    int bound = 0;
    /// The packets known to hold no path of `bound` moves, under `rules`.
    PacketSet finished;
    Rules rules = 0;
    /// What the last whole iteration cost, and this one so far.
    std::uint64_t last_nodes = 0;
    std::uint64_t nodes = 0;
    std::uint64_t expanded = 0;
    std::uint64_t look_ups = 0;
    /// The highest bound that a heuristic gave without search.
    int root_bound = 0;

    void raise(int higher_bound) {
        if (higher_bound <= bound) return;
        bound = higher_bound;
        finished = {};
        last_nodes = std::exchange(nodes, 0);
    }

    /// A guess at what the iteration at `bound` costs in all.
    double expected_nodes(Metric metric) const {
        return std::max(static_cast<double>(last_nodes) * iteration_growth(metric), 2.0 * static_cast<double>(nodes));
    }
};

}  // namespace taquin
