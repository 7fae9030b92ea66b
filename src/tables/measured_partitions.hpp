#pragma once

#include <array>
#include <string_view>

#include "taquin/board.hpp"

namespace taquin {

struct MeasuredPartition {
    Shape shape;
    /// The size of the largest groups on the rungs that it serves.
    int largest;
    std::string_view drawing;
};

/// What taquin-partitions chose, in its order, under the arguments given here.
inline constexpr auto measured_partitions = std::to_array<MeasuredPartition>({
    // 4x4 0 5,5,5 3 1 10
    {{4, 4}, 5, ".aac/aaac/bbcc/bbbc"},
    // 4x4 0 6,6,3 3 1 12
    {{4, 4}, 6, ".aaa/aaac/bbbc/bbbc"},
    // 5x5 0 6,6,6,6 0 2 12, on the model's best proposals, Korf and Felner's partition and strips
    {{5, 5}, 6, ".aabb/aaabb/accbb/ccddd/ccddd"},
    {{5, 5}, 6, ".aaaa/aabbb/bbbcc/ccccd/ddddd"},
    // 5x5 0 7,7,7,3 0 3 12, on two of the model's proposals, Korf and Felner's partition and strips
    {{5, 5}, 7, ".bbaa/bbbad/bbcdd/cccdd/cccdd"},
    {{5, 5}, 7, ".bbba/bbbaa/bccdd/cccdd/ccddd"},
    {{5, 5}, 7, ".aaaa/aaabb/bbbbb/ccccc/ccddd"},
});

}  // namespace taquin
