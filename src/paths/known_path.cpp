#include "paths/known_path.hpp"

#include <array>

#include "paths/shortening.hpp"

namespace taquin {

namespace {

/// Of the windows. Their ends seldom meet, so each sees new ground.
constexpr std::array sides{5, 7, 9};
constexpr int rounds = 13;

Effort effort_of(int round, Metric metric) { return {4 << round, metric}; }

}  // namespace

Path without_returns(std::span<const Move> path) {
    Path direct;
    direct.reserve(path.size());
    for (const Move move : path) extend(direct, move);
    return direct;
}

std::uint64_t KnownPath::round_bytes(Metric metric) const {
    return shortening_bytes(effort_of(round_, metric)) + 2 * path_.size();
}

bool KnownPath::improve(const Position& position, Metric metric, std::uint64_t memory, Budget& budget) {
    if (round_bytes(metric) > memory) return false;
    for (const int side : sides) {
        if (!shorten(position, path_, side, effort_of(round_, metric), budget)) return true;
    }
    return ++round_ < rounds;
}

}  // namespace taquin
