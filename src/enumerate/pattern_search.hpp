#pragma once

#include <memory>

#include "enumerate/layer_search.hpp"
#include "puzzle/pattern_space.hpp"

namespace taquin::census {

/// A breadth-first search over the plain positions of a goal with look-alike tiles or free cells.
class PatternSearch {
public:
    virtual ~PatternSearch() = default;

    /// The next layer, which at first is that of the goal, and at last is empty. Nothing if the budget ends first.
    virtual std::optional<Layer> advance(Budget& budget) = 0;
};

/// By bits if the whole space fits the memory, else by lists. Both throw Error, with the memory needed, if that fails.
std::unique_ptr<PatternSearch> make_pattern_search(const PatternSpace& space, const Request& request);

}  // namespace taquin::census
