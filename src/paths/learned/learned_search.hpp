#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

#include "platform/budget.hpp"
#include "puzzle/position.hpp"

namespace taquin {

/// Whether a net serves this shape (in either orientation).
bool has_net(Shape shape, Metric metric);

struct BeamSettings {
    /// The most boards kept at a depth.
    int width = 1;
    int threads = 1;
    Metric metric = Metric::single;
    /// The search gives up when no path can be shorter than this.
    int shorter_than = std::numeric_limits<int>::max();
    /// It narrows so as to end within this time.
    std::optional<Seconds> time = {};
};

/// The width at which a learned beam takes about as long as a plain one.
int learned_width(int plain_width);

/// The memory that a beam of this width needs.
std::uint64_t learned_beam_bytes(Shape shape, Metric metric, int width);

/// The net's estimate of the length, for positions of one shape and home in normal form, and one thread.
/// Empty if no net serves the shape.
std::function<double(const Position&)> learned_guess(Shape shape, int home);

/// One beam search from a solvable position, in any orientation and with the blank's home on any cell.
/// Nothing if it fails or the budget ends. Charges the generated nodes to the budget.
std::optional<Path> learned_beam(const Position& position, const BeamSettings& settings, Budget& budget);

}  // namespace taquin
