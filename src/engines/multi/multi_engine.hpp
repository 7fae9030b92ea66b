#pragma once

#include <memory>
#include <span>
#include <vector>

#include "bounds/multi/multi_table.hpp"
#include "proof/engine.hpp"

namespace taquin {

/// For the multi-tile metric, on one level of `multi_table_levels`, with a table for each spec.
std::unique_ptr<Engine> make_multi_engine(Shape shape, int home, std::span<const MultiTableSpec> specs,
                                          std::vector<std::shared_ptr<const Pages>> tables);

/// For the multi-tile metric on any shape, with no tables: it proves short paths.
std::unique_ptr<Engine> make_run_engine();

}  // namespace taquin
