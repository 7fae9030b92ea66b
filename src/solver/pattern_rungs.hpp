#pragma once

#include "solver/ladder.hpp"
#include "tables/group_index.hpp"

namespace taquin {

TableKey group_key(Family family, CellMask group);

/// The pattern search on ever larger groups, and then on ever larger catalogues. For 11 to 25 cells.
std::vector<Rung> pattern_rungs(Family family);

}  // namespace taquin
