#pragma once

#include <string>

#include "generate/distance_census.hpp"
#include "taquin/distance.hpp"

namespace taquin {

/// What is asked of a DistanceGenerator.
struct DistanceRequest {
    Shape shape;
    int home = 0;
    Distance distance;
    bool blank_home = false;
    /// The goal has look-alike tiles or free cells. Its `home` may then be `no_cell`.
    bool is_pattern = false;

    /// A blank that ends where it began has made an even number of steps.
    bool even_only() const { return blank_home && distance.metric == Metric::single; }
};

/// As in "4x4 board at distance 10..12 with the blank at home".
std::string describe(const DistanceRequest& request, const std::string& noun = "board");

/// Cuts the range to the distances that boards can have, as far as that is known without a search. The goal counts
/// only if nothing else is asked for. Throws Error, saying what can be had, if none is left.
Distance possible_range(const DistanceRequest& request);

/// Throws the Error for a request that no position of the census meets.
[[noreturn]] void refuse(const DistanceRequest& request, const Census& census);

}  // namespace taquin
