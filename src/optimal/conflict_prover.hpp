#pragma once

#include "optimal/prover.hpp"

namespace taquin {

/// IDA* on Manhattan distance plus linear conflicts, in the single-tile metric. It needs no table, so it serves any
/// shape that `solve` takes, and costs nothing to make.
class ConflictProver final : public Prover {
public:
    /// Throws Error if a side is longer than `max_solve_side`.
    ConflictProver(Shape shape, int home);

    int lower_bound(const Position& position) const override;
    Iteration search(const Position& position, int bound, Budget& budget, int threads) const override;
};

}  // namespace taquin
