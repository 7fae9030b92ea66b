#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "nets/layout.hpp"

namespace taquin::learned {

inline constexpr int channels = 64;
inline constexpr int pooled_count = 2 * channels;
inline constexpr int hidden_count = 32;

// The integers that stand for 1.0.
inline constexpr int sum_one = 2896;  // In a window's sums. Its square is `pooled_one` << 15.
inline constexpr int pooled_one = 256;
inline constexpr int head_one = 8192;  // In the hidden layer's weights.
inline constexpr int hidden_one = 512;
inline constexpr int output_one = 1024;  // In the output weights.
/// One move, in a score.
inline constexpr int score_one = 256;

struct alignas(64) Channels : std::array<std::int16_t, channels> {};

/// The layers after the pools: a hidden one, rectified but for unit 0, and one output.
struct alignas(64) Head {
    /// Two inputs lie side by side for each unit, as the vector instructions want them.
    std::array<std::array<std::array<std::int16_t, 2>, hidden_count>, pooled_count / 2> weights;
    std::array<std::int32_t, hidden_count> biases;
    std::array<std::int32_t, hidden_count> output;
};

/// The quantised weights that estimate how far a board's length lies above its Manhattan distance.
struct Net {
    /// It has weights for boards of up to this many rows and columns.
    int side = 0;
    Head head{};
    /// By feature. Those of a tile are stored less the blank's of the same slot, so a move never touches the blank's.
    std::vector<Channels> features;

    /// Throws Error unless the bytes are an undamaged net.
    static Net from_bytes(std::span<const std::byte> bytes);
    std::vector<std::byte> to_bytes() const;
};

}  // namespace taquin::learned
