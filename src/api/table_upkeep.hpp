#pragma once

#include <vector>

#include "solver/table_library.hpp"
#include "taquin/solver.hpp"

namespace taquin {

// The work behind the `tables` command.

std::vector<TableInfo> build_tables(const TableLibrary& library, const Board& goal, Metric metric, int threads,
                                    Budget& budget);
std::vector<TableInfo> list_tables(const TableStore& store, const TableFilter& filter);
std::vector<TableInfo> verify_tables(const TableStore& store, const TableFilter& filter, bool deep, int threads);
std::vector<TableInfo> remove_tables(const TableStore& store, const TableFilter& filter);

}  // namespace taquin
