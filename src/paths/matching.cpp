#include "paths/matching.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace taquin {

void match_nearest(Shape shape, std::span<int> sources, std::span<const int> targets) {
    // Squares share the way out among the tiles. Plain distances tie too often for exchanges to get anywhere.
    const auto cost = [&](int cell, std::size_t place) -> std::int64_t {
        if (place >= targets.size()) return 0;
        const std::int64_t down = cell / shape.cols - targets[place] / shape.cols;
        const std::int64_t across = cell % shape.cols - targets[place] % shape.cols;
        return down * down + across * across;
    };
    // Exchanges between places ever closer together, as in Shell's sort, while a sweep finds any and they are cheap.
    constexpr std::size_t every_gap_up_to = 512;
    constexpr int most_sweeps = 8;
    const std::size_t count = sources.size();
    bool changed = true;
    for (int sweep = 0; sweep < most_sweeps && std::exchange(changed, false); ++sweep) {
        for (std::size_t gap = count - 1; gap > 0; gap = count <= every_gap_up_to ? gap - 1 : gap * 2 / 3) {
            for (std::size_t a = 0, b = gap; a < targets.size() && b < count; ++a, ++b) {
                if (cost(sources[a], b) + cost(sources[b], a) >= cost(sources[a], a) + cost(sources[b], b)) continue;
                std::swap(sources[a], sources[b]);
                changed = true;
            }
        }
    }
}

}  // namespace taquin
