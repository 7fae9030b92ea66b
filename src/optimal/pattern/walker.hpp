#pragma once

#include <memory>
#include <vector>

#include "optimal/packet_plan.hpp"
#include "optimal/pattern/node.hpp"
#include "optimal/prover.hpp"

namespace taquin {

/// One thread's depth-first search. Every `bound` has the parity of the root's, and is no smaller.
class Walker {
public:
    /// Picks the fastest kind of node that holds the views.
    static std::unique_ptr<Walker> make(const SearchTables& tables);
    virtual ~Walker() = default;

    /// Searches one packet of an iteration. Stops early if the budget ends or `source` is closed.
    virtual Iteration search(const Root& root, int bound, Packet packet, Budget& budget, PacketSource* source) = 0;

    /// Cuts an iteration into subtrees of similar cost, at least `count` if it can, in the order of their trails.
    virtual std::vector<Subtree> cut(const Root& root, int bound, std::size_t count) = 0;
};

}  // namespace taquin
