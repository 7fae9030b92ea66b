#pragma once

#include <functional>
#include <optional>

#include "generate/distance_census.hpp"
#include "generate/distance_climb.hpp"
#include "generate/distance_range.hpp"
#include "puzzle/pattern_space.hpp"

// Plain positions at a distance from a goal with look-alike tiles or free cells.

namespace taquin {

/// Lists at least the positions up to `depth` moves from the goal, or gives nothing if they are too many.
std::optional<Census> take_census(const PatternSpace& space, Metric metric, int depth);

/// Goes from the goal by random stretches of moves, and keeps those that lead farther. `measure` proves each length.
/// It ends at `target`, or below it if it has long made no headway.
RatedPosition wander(const PatternSpace& space, const DistanceRequest& request, int target, Random& random,
                     const std::function<int(const Position&)>& measure);

}  // namespace taquin
