#include "optimal/packet_queue.hpp"

namespace taquin {

PacketQueue::PacketQueue(const std::vector<Packet>& plan, Proof& proof, const Means& means)
    : proof_(proof), means_(means) {
    for (const Packet packet : plan) {
        for (const Packet part : proof.finished.missing(packet)) open_.push_back(part);
    }
}

std::optional<Packet> PacketQueue::take() {
    const std::size_t index = next_++;
    if (closed_ || index >= open_.size()) return {};
    return open_[index];
}

void PacketQueue::finish(Packet packet) {
    const std::lock_guard lock(mutex_);
    proof_.finished.insert(packet);
    means_.budget.report_fraction(static_cast<double>(++finished_) / static_cast<double>(open_.size()));
    if (means_.on_packet) means_.on_packet();
}

}  // namespace taquin
