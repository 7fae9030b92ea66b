#pragma once

#include <array>
#include <string_view>

#include "taquin/board.hpp"

namespace taquin {

struct MeasuredPartition {
    Shape shape;
    std::string_view drawing;
};

/// The output of tools/partitions, in its order for each shape, home and size of the largest group.
inline constexpr auto measured_partitions = std::to_array<MeasuredPartition>({
    {{4, 4}, ".aab/aabb/aabb/cccb"},
    {{5, 5}, ".aabb/aaabb/ccabb/ccddd/ccddd"},
});

}  // namespace taquin
