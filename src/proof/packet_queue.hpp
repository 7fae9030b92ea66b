#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <vector>

#include "platform/budget.hpp"
#include "proof/packets.hpp"

namespace taquin {

/// Hands out those parts of a plan that are not finished, and records which ones are.
class PacketQueue final : public PacketSource {
public:
    /// Closing the queue ends `budget`. `on_settled` is called while no thread changes `finished`.
    PacketQueue(const std::vector<Packet>& plan, bool in_order, PacketSet& finished, Budget& budget,
                std::function<void()> on_settled);

    std::optional<Packet> take() override;
    void settle(Packet packet, Trail reached) override;
    void close() override;

    /// For one that must not wait: nothing if none is there now.
    std::optional<Packet> try_take();
    /// Whether no packet will come any more.
    bool is_spent();

private:
    bool spent() const { return closed_ || (open_.empty() && (!in_order_ || taken_ == 0)); }
    std::optional<Packet> pop();
    void hand_back(Packet rest, Trail first_width);

    const bool in_order_;
    PacketSet& finished_;
    Budget& budget_;
    const std::function<void()> on_settled_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Packet> open_;
    std::size_t taken_ = 0;
    bool closed_ = false;
    /// For the progress display: in trails if the search goes in order, else in packets.
    double total_ = 0;
    double done_ = 0;
};

}  // namespace taquin
