#pragma once

#include "solver/ladder.hpp"
#include "tables/partitions.hpp"

namespace taquin {

/// The pattern search on ever larger groups, and then on ever more partitions. For 11 to 25 cells.
std::vector<Rung> pattern_rungs(Family family);

/// A rung on any partitions, for the tool that chooses them.
Rung pattern_rung(Family family, const std::vector<Partition>& partitions, int automaton_depth);

}  // namespace taquin
