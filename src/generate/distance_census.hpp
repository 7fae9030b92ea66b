#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "puzzle/position.hpp"

namespace taquin {

/// Every position up to some distance from a goal, in an order that is the same on every platform.
struct Census {
    /// By index. The goal is the first.
    std::vector<int> lengths;
    std::function<Position(std::size_t index)> position;
    /// A shortest path from that position to the goal. Empty for a pattern.
    std::function<Path(std::size_t index)> path;
};

/// Lists at least the positions up to `depth` moves from the goal, or gives nothing if they are too many.
/// They never are on a single line, or up to 10 cells.
std::optional<Census> take_census(Shape shape, int home, Metric metric, int depth);

}  // namespace taquin
