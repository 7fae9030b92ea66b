#pragma once

#include <cstdint>

#include "cores.hpp"
#include "taquin/solver.hpp"

namespace taquin::cluster {

/// A rank's part of its machine. By default, the ranks there together take what one process would.
class MachineShare {
public:
    /// All ranks make theirs at the same time.
    MachineShare();

    /// Fills in the defaults of `asked`. Where the launcher bound the rank to fewer cores than it then has threads,
    /// this frees the calling thread, and those that it starts.
    Resources claim(Resources asked) const;
    /// The same for a command that the other ranks take no part in.
    void claim_all() const;

private:
    Cores cores_;
    int threads_ = 1;
    std::uint64_t memory_ = 0;
};

}  // namespace taquin::cluster
