#pragma once

#include <deque>
#include <set>

#include "messages.hpp"
#include "proof/cluster.hpp"

namespace taquin::cluster {

/// Rank 0's side: hands the packets of long iterations to the other ranks.
class Leader final : public Cluster {
public:
    Leader(int followers, int threads_each, const Resources& resources);

    int threads() const override { return threads_; }
    Iteration share(const IterationTask& task, PacketQueue& packets, Budget& budget,
                    const std::function<Iteration(PacketSource&)>& own_work) override;

private:
    void receive(const Message& message, PacketQueue& packets, Budget& budget, Iteration& total);
    void answer_requests(PacketQueue& packets);

    int threads_;
    Assignment assignment_;
    /// A rank for each request that waits for a packet to be handed back.
    std::deque<int> asking_;
    /// The ranks that took a packet of this iteration and have not reported yet.
    std::set<int> working_;
    /// The ranks that have had this assignment, and those of them that wait for the next.
    std::set<int> assigned_;
    std::vector<int> waiting_;
};

/// Ends the other ranks' work.
void dismiss(int followers);

}  // namespace taquin::cluster
