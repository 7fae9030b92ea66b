#pragma once

#include "solver/ladder.hpp"

namespace taquin {

/// The pattern search on ever larger groups, and then on ever more partitions. For 11 to 25 cells.
std::vector<Rung> pattern_rungs(Family family);

}  // namespace taquin
