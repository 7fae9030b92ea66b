#pragma once

#include <cstdint>

#include "platform/budget.hpp"
#include "puzzle/position.hpp"

namespace taquin {

/// The result of looking for a path within a bound.
struct Iteration {
    enum class Result { found, none, stopped };

    Result result = Result::stopped;
    Path path;
    std::uint64_t expanded = 0;
};

/// One iteration of IDA* for the solvable positions of one shape, home and metric. Threads may share it.
///
/// The solver builds all else on these two calls: the deepening, hints, preferred paths and lists of all paths.
class Prover {
public:
    virtual ~Prover() = default;

    /// No path is shorter. In the single-tile metric it has the parity of every path.
    virtual int lower_bound(const Position& position) const = 0;

    /// Finds a path of at most `bound` moves, or proves that there is none.
    virtual Iteration search(const Position& position, int bound, Budget& budget, int threads) const = 0;
};

}  // namespace taquin
