#pragma once

#include <optional>
#include <vector>

#include "vision/image.hpp"

namespace taquin::vision {

/// The fewest pixels from one tile to the next.
inline constexpr double least_pitch = 16;

/// Tiles at even steps along one axis.
struct Comb {
    double origin = 0;
    double pitch = 0;
    /// Of a tile: the pitch, less the gap.
    double size = 0;
    int count = 0;

    Span tile(int index) const { return {origin + index * pitch, size}; }
    Span all() const { return {origin, (count - 1) * pitch + size}; }
    Comb part(int first, int tiles) const { return {tile(first).start, pitch, size, tiles}; }
};

/// Long sides are better evidence than short ones, which text and patterns have in plenty.
inline double weight_of_pitch(double pitch) { return std::pow(pitch / 64, 0.3); }

/// A board's frame may pass for the outer edges of its tiles, at a slightly wrong pitch. This takes the pitch at which
/// the seams inside repeat.
Comb regular(const Comb& comb, const std::vector<float>& profile);

/// The combs whose tiles start and end on the peaks of a `Lines::profile`, best first.
std::vector<Comb> find_combs(std::vector<float> profile, std::optional<int> count);

}  // namespace taquin::vision
