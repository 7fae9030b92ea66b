#pragma once

#include <set>

#include "messages.hpp"
#include "optimal/crew.hpp"
#include "solver/workshop.hpp"

namespace taquin::cluster {

/// Rank 0's side: hands the packets of long iterations to the other ranks.
class Leader final : public Crew {
public:
    Leader(int followers, Workshop& workshop, const Resources& resources);

    int threads() const override { return followers_ * workshop_.threads; }
    Iteration share(const Position& position, int bound, std::uint64_t rules, PacketSource& packets, Budget& budget,
                    const std::function<Iteration(PacketSource&)>& own_work) override;

private:
    void answer(const Message& message, PacketSource& packets, Budget& budget, Iteration& total);

    int followers_;
    Workshop& workshop_;
    Assignment assignment_;
    /// The ranks that took a packet of this iteration and have not reported yet.
    std::set<int> working_;
    /// The ranks that have had this assignment, and those of them that wait for the next.
    std::set<int> assigned_;
    std::vector<int> waiting_;
};

/// Ends the other ranks' work.
void dismiss(int followers);

}  // namespace taquin::cluster
