#pragma once

#include "bounds/patterns/group_index.hpp"
#include "solver/table_sets.hpp"

namespace taquin {

TableKey group_key(Family family, CellMask group);

/// The pattern search on ever larger groups, and then on ever larger catalogues. For 11 to 25 cells.
std::vector<TableSet> pattern_sets(Family family);

}  // namespace taquin
