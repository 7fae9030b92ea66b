#pragma once

#include <memory>
#include <span>
#include <vector>

#include "optimal/prover.hpp"
#include "tables/multi/multi_table.hpp"

namespace taquin {

/// For the multi-tile metric, on one level of `multi_table_levels`, with a table for each spec.
std::unique_ptr<Prover> make_multi_prover(Shape shape, int home, std::span<const MultiTableSpec> specs,
                                          std::vector<std::shared_ptr<const Pages>> tables);

/// For the multi-tile metric on any shape, with no tables: it proves short paths.
std::unique_ptr<Prover> make_plain_multi_prover(Shape shape, int home);

}  // namespace taquin
