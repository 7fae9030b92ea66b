#include "proof/packet_queue.hpp"

#include <algorithm>

namespace taquin {

PacketQueue::PacketQueue(const std::vector<Packet>& plan, bool in_order, PacketSet& finished, Budget& budget,
                         std::function<void()> on_settled)
    : in_order_(in_order), finished_(finished), budget_(budget), on_settled_(std::move(on_settled)) {
    for (const Packet packet : plan) {
        for (const Packet part : finished.missing(packet)) {
            open_.push_back(part);
            total_ += in_order ? static_cast<double>(part.end - part.begin) : 1;
        }
    }
}

std::optional<Packet> PacketQueue::take() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return spent() || !open_.empty(); });
    return pop();
}

std::optional<Packet> PacketQueue::try_take() {
    const std::lock_guard lock(mutex_);
    return pop();
}

bool PacketQueue::is_spent() {
    const std::lock_guard lock(mutex_);
    return spent();
}

std::optional<Packet> PacketQueue::pop() {
    if (closed_ || open_.empty()) return {};
    ++taken_;
    const Packet packet = open_.front();
    open_.pop_front();
    return packet;
}

void PacketQueue::settle(Packet packet, Trail reached) {
    reached = std::clamp(reached, packet.begin, packet.end);
    const std::lock_guard lock(mutex_);
    --taken_;
    hand_back({reached, packet.end}, (reached > packet.begin ? reached : packet.end) - packet.begin);
    changed_.notify_all();
    if (reached == packet.begin) return;
    finished_.insert({packet.begin, reached});
    done_ += in_order_ ? static_cast<double>(reached - packet.begin) : 1;
    budget_.report_fraction(done_ / total_);
    if (on_settled_) on_settled_();
}

/// The work may lie anywhere in the rest, but likeliest just ahead: so its parts start as wide as what was done, and
/// grow. They go first, which keeps the finished ranges few.
void PacketQueue::hand_back(Packet rest, Trail first_width) {
    auto place = open_.begin();
    for (Trail width = first_width; rest.begin < rest.end; width *= 4) {
        width = std::min(width, rest.end - rest.begin);
        place = open_.insert(place, {rest.begin, rest.begin + width}) + 1;
        rest.begin += width;
    }
}

void PacketQueue::close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    budget_.end();
    changed_.notify_all();
}

}  // namespace taquin
