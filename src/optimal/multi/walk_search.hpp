#pragma once

#include <optional>
#include <vector>

#include "optimal/multi/expander.hpp"
#include "platform/budget.hpp"

namespace taquin::multi {

struct WalkOutcome {
    /// The line of each family after the first.
    std::optional<std::vector<int>> walk;
    bool stopped = false;
    std::uint64_t expanded = 0;
};

/// Looks for a walk of at most `turns` turns from the position to the goal's row family. It starts in the family of
/// `axis_with(turns)`, and not by the turn that leaves the blank where it is.
WalkOutcome search_walk(const Guide& guide, const Position& position, int turns, Budget& budget, int threads);

}  // namespace taquin::multi
