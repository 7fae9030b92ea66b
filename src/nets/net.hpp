#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "nets/architecture.hpp"
#include "taquin/moves.hpp"

namespace taquin::learned {

/// What a step of Manhattan distance adds to a score, before the net has its say.
constexpr int step_score(Metric metric) { return metric == Metric::single ? score_one : 3 * score_one / 8; }

struct Kind {
    Metric metric = Metric::single;
    Sight sight = Sight::whole;

    friend bool operator==(Kind, Kind) = default;
};

/// The quantised weights that estimate a board's length.
struct Net {
    /// All zero. Throws Error if the number of blocks is out of range.
    Net(Kind of_kind, int blocks);
    /// Throws Error unless the bytes are an undamaged net.
    static Net from_bytes(std::span<const std::byte> bytes);
    std::vector<std::byte> to_bytes() const;

    int blocks() const { return static_cast<int>(features.size()) / feature::count; }
    const Channels* features_of(std::size_t block) const { return &features[block * feature::count]; }

    Kind kind;
    std::unique_ptr<Head> head;
    /// By block, then by feature. Those of a tile are stored less the blank's of the same slot, so a move never touches
    /// the blank's.
    std::vector<Channels> features;
};

}  // namespace taquin::learned
