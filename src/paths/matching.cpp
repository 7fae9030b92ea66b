#include "paths/matching.hpp"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <utility>

#include "paths/learned/learned_search.hpp"
#include "puzzle/random.hpp"
#include "puzzle/symmetry.hpp"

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

void improve_numbering(const Position& pattern, Position& numbering, int tries, std::uint64_t seed) {
    const int cells = pattern.shape.cells();
    const auto is_free = [&](int cell) {
        return cell != pattern.blank && pattern.wanted[numbering.tiles[cell]] == any_tile;
    };
    std::vector<std::pair<int, int>> exchanges;
    for (int a = 0; a < cells; ++a) {
        for (int b = 0; b < a; ++b) {
            if (pattern.tiles[a] == pattern.tiles[b] || (is_free(a) && is_free(b))) exchanges.emplace_back(a, b);
        }
    }
    const Symmetry symmetry = normalising_symmetry(numbering.shape, numbering.home());
    const Position normal = symmetry(numbering);
    const auto guess = learned_guess(normal.shape, normal.home());
    if (!guess) return;
    double least = guess(normal);
    Random random(seed);
    for (; tries > 0 && !exchanges.empty(); --tries) {
        Position changed = numbering;
        // Two keep the parity.
        for (int exchange = 0; exchange < 2; ++exchange) {
            const auto [a, b] = exchanges[random.below(exchanges.size())];
            std::swap(changed.tiles[a], changed.tiles[b]);
        }
        const auto suits = [&](int cell) {
            const int wanted = pattern.wanted[changed.tiles[cell]];
            return wanted == any_tile || wanted == pattern.tiles[cell];
        };
        if (!std::ranges::all_of(std::views::iota(0, cells), suits)) continue;
        if (const double length = guess(symmetry(changed)); length < least) {
            least = length;
            numbering = std::move(changed);
        }
    }
}

}  // namespace taquin
