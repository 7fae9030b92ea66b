#pragma once

#include <memory>
#include <vector>

#include "optimal/pattern/walker.hpp"
#include "optimal/prover.hpp"

namespace taquin {

/// IDA* on one-bit pattern databases with move pruning, in the single-tile metric, for up to 25 cells.
class PatternProver final : public Prover {
public:
    /// Each partition covers every tile. `automaton` was learned to `automaton_depth`.
    PatternProver(const std::vector<std::vector<PatternTable>>& partitions, std::shared_ptr<const Pages> automaton,
                  int automaton_depth);

    int lower_bound(const Position& position) const override;
    Iteration search(const Position& position, int bound, Budget& budget, int threads) const override;
    std::optional<Path> deepen(const Position& position, Metric metric, Proof& proof, int until,
                               const Means& means) const override;

    /// The ID of the pruning rules: a finished packet only means something under the same one.
    std::uint64_t rules() const { return rules_; }

    /// Works on the packets of an iteration until the source has no more. The result is `none` only about those.
    Iteration search_packets(const Position& position, int bound, PacketSource& source, Budget& budget,
                             int threads) const;

private:
    Iteration iterate_in_packets(const Root& root, Walker& planner, Proof& proof, const Means& means) const;

    SearchTables tables_;
    std::uint64_t rules_;
};

}  // namespace taquin
