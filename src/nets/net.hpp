#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "nets/architecture.hpp"

namespace taquin::learned {

/// The quantised weights that estimate how far a board's length lies above its Manhattan distance.
struct Net {
    /// All zero. Throws Error if a dimension is out of range.
    explicit Net(Dimensions sizes);
    /// Throws Error unless the bytes are an undamaged net.
    static Net from_bytes(std::span<const std::byte> bytes);
    std::vector<std::byte> to_bytes() const;

    const Channels* features_of(std::size_t block) const { return &features[block * feature_count(dimensions.side)]; }

    Dimensions dimensions;
    /// By block of units, then of channels.
    std::vector<Weights> weights;
    std::vector<Units> units;
    /// By block of channels, then by feature. Those of a tile are stored less the blank's of the same slot, so a move
    /// never touches the blank's.
    std::vector<Channels> features;
};

}  // namespace taquin::learned
