#pragma once

#include <atomic>
#include <mutex>
#include <vector>

#include "optimal/prover.hpp"

namespace taquin {

/// Hands out those parts of a plan that the proof has not finished, and records in the proof which ones are.
class PacketQueue final : public PacketSource {
public:
    PacketQueue(const std::vector<Packet>& plan, Proof& proof, const Means& means);

    std::optional<Packet> take() override;
    void finish(Packet packet) override;
    void close() override { closed_ = true; }
    bool closed() override { return closed_; }

private:
    Proof& proof_;
    const Means& means_;
    std::vector<Packet> open_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<bool> closed_ = false;
    std::mutex mutex_;
    std::size_t finished_ = 0;
};

}  // namespace taquin
