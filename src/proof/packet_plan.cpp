#include "proof/packet_plan.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include "puzzle/compact_sort.hpp"

namespace taquin {

namespace {

double least_guess(const Position& root, std::span<const Subtree> subtrees, const Guess& guess) {
    double least = std::numeric_limits<double>::infinity();
    Position position;
    for (const auto [trail, depth] : subtrees) {
        position = root;
        for (int step = 0; step < depth; ++step) position.apply(trail_move(trail, step));
        least = std::min(least, depth + guess(position));
    }
    return least;
}

}  // namespace

std::vector<Packet> plan_packets(const Position& root, std::span<const Subtree> subtrees, std::size_t count,
                                 const Guess& guess) {
    if (subtrees.empty()) return {Packet{}};
    const std::size_t stride = std::max<std::size_t>(1, subtrees.size() / count);
    std::vector<std::pair<double, Packet>> rated;
    for (std::size_t first = 0; first < subtrees.size(); first += stride) {
        const std::size_t end = std::min(first + stride, subtrees.size());
        const Packet packet{first == 0 ? 0 : subtrees[first].trail,
                            end == subtrees.size() ? trail_end : subtrees[end].trail};
        rated.emplace_back(guess ? least_guess(root, subtrees.subspan(first, end - first), guess) : 0, packet);
    }
    compact_sort(rated, [](const auto& one) { return std::pair(one.first, one.second.begin); });
    std::vector<Packet> packets(rated.size());
    std::ranges::transform(rated, packets.begin(), &std::pair<double, Packet>::second);
    return packets;
}

std::vector<Packet> even_packets(std::size_t count) {
    const Trail width = trail_end / std::bit_floor(count);
    std::vector<Packet> packets;
    for (Trail begin = 0; begin < trail_end; begin += width) packets.push_back({begin, begin + width});
    return packets;
}

}  // namespace taquin
