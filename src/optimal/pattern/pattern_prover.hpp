#pragma once

#include <memory>
#include <vector>

#include "optimal/pattern/walker.hpp"
#include "optimal/prover.hpp"

namespace taquin {

/// IDA* on one-bit pattern databases with move pruning, in the single-tile metric, for up to 25 cells.
class PatternProver final : public Prover {
public:
    /// The ID of the pruning rules: a finished packet only means something under the same one. Raise it by 256 when
    /// the automaton's order of moves, or the meaning of a trail, changes.
    ///
    /// The low byte of a stored ID may hold the automaton's depth. That plays no part: every depth allows the
    /// alphabetically first shortest path, and a finished packet only has to rule out that one.
    static constexpr std::uint64_t rules = 256;

    PatternProver(const Catalogue& catalogue, std::span<const PatternTable> tables,
                  std::shared_ptr<const Pages> automaton);

    int lower_bound(const Position& position) const override;
    Iteration search(const Position& position, int bound, Budget& budget, int threads) const override;
    std::optional<Path> deepen(const Position& position, Metric metric, Proof& proof, int until,
                               const Means& means) const override;

    /// Works on the packets of an iteration until the source has no more. The result is `none` only about those.
    Iteration search_packets(const Position& position, int bound, PacketSource& source, Budget& budget,
                             int threads) const;

private:
    Iteration iterate_in_packets(const Root& root, Walker& planner, Proof& proof, const Means& means) const;

    SearchTables tables_;
};

}  // namespace taquin
