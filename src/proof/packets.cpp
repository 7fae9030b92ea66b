#include "proof/packets.hpp"

#include <algorithm>

namespace taquin {

void PacketSet::insert(Packet packet) {
    auto next = end_of_.upper_bound(packet.begin);
    if (next != end_of_.begin() && std::prev(next)->second >= packet.begin) --next;
    for (; next != end_of_.end() && next->first <= packet.end; next = end_of_.erase(next)) {
        packet = {std::min(packet.begin, next->first), std::max(packet.end, next->second)};
    }
    end_of_.emplace(packet.begin, packet.end);
}

std::vector<Packet> PacketSet::missing(Packet packet) const {
    std::vector<Packet> gaps;
    auto next = end_of_.upper_bound(packet.begin);
    if (next != end_of_.begin()) --next;
    for (; next != end_of_.end() && next->first < packet.end; ++next) {
        if (packet.begin < next->first) gaps.push_back({packet.begin, next->first});
        packet.begin = std::max(packet.begin, next->second);
    }
    if (packet.begin < packet.end) gaps.push_back(packet);
    return gaps;
}

std::vector<Packet> PacketSet::packets() const {
    std::vector<Packet> all;
    all.reserve(end_of_.size());
    for (const auto& [begin, end] : end_of_) all.push_back({begin, end});
    return all;
}

}  // namespace taquin
