#pragma once

#include <algorithm>
#include <bitset>
#include <optional>
#include <span>

namespace taquin::cluster {

using Cores = std::bitset<1024>;

/// The threads of the rank at `place`, given the cores that each rank of its machine may use, and the quota of their
/// container. Ranks that a scheduler gave cores of their own keep them all.
inline int fair_threads(std::span<const Cores> ranks, int place, std::optional<int> quota) {
    const auto part = [](int whole, int parts, int index) { return std::max(1, (whole + parts - 1 - index) / parts); };
    const auto rivals = [&](std::span<const Cores> among) {
        return static_cast<int>(
            std::ranges::count_if(among, [&](auto& other) { return (other & ranks[place]).any(); }));
    };
    const int threads =
        part(static_cast<int>(ranks[place].count()), std::max(1, rivals(ranks)), rivals(ranks.first(place)));
    return quota ? std::min(threads, part(*quota, static_cast<int>(ranks.size()), place)) : threads;
}

}  // namespace taquin::cluster
