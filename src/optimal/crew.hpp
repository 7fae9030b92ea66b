#pragma once

#include <functional>

#include "optimal/prover.hpp"

namespace taquin {

/// Other processes that take packets from the same source as this one's threads.
class Crew {
public:
    virtual ~Crew() = default;

    /// How many threads they have in all.
    virtual int threads() const = 0;

    /// Lets them work on an iteration while `own_work` runs here, and adds their nodes to the budget.
    /// Returns when all have stopped, with a path if anyone found one. `rules` are the pruning rules they must use.
    virtual Iteration share(const Position& position, int bound, std::uint64_t rules, PacketSource& packets,
                            Budget& budget, const std::function<Iteration(PacketSource&)>& own_work) = 0;
};

}  // namespace taquin
