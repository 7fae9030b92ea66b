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
    /// How far beyond it the iteration under way looks. If that finds no path, it has ruled out `bound` on the way.
    int leap = 0;
    /// The packets known to hold no path of up to `target()` moves, under `rules`.
    PacketSet finished;
    Rules rules = 0;
    /// What the last whole iteration cost, and this one so far.
    std::uint64_t last_nodes = 0;
    std::uint64_t nodes = 0;
    std::uint64_t expanded = 0;
    std::uint64_t look_ups = 0;
    /// The highest bound that a heuristic gave without search.
    int root_bound = 0;

    int target() const { return bound + leap; }

    /// For when a path of `target()` moves is known. An engine may number its trails anew for each length, so no
    /// packet stays finished.
    void give_up_leap() {
        if (std::exchange(leap, 0) == 0) return;
        finished = {};
        nodes = 0;
    }

    void raise(int higher_bound) {
        if (higher_bound <= bound) return;
        bound = higher_bound;
        leap = 0;
        finished = {};
        last_nodes = std::exchange(nodes, 0);
    }

    /// A guess at what the iteration at `target()` costs in all.
    double expected_nodes(Metric metric) const {
        const double growth = iteration_growth(metric) * (leap != 0 ? iteration_growth(metric) : 1);
        return std::max(static_cast<double>(last_nodes) * growth, 2.0 * static_cast<double>(nodes));
    }
};

}  // namespace taquin
