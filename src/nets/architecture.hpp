#pragma once

#include <array>
#include <cstdint>

// What a net computes, and in what sizes and units. docs/training.md has the reasons.
//
//     tiles -> codes -> a sum of features for each window -> clamped and squared -> 2 pools -> hidden units -> excess
namespace taquin::learned {

inline constexpr int min_side = 3;
inline constexpr int max_side = 10;

/// A tile's code is its displacement from its goal cell, cut off at `reach` rows and columns.
inline constexpr int reach = 4;
inline constexpr int blank_code = (2 * reach + 1) * (2 * reach + 1);
inline constexpr int code_count = blank_code + 1;

// The first layer has one vector of weights for each feature: first those of the biases, then a slot of `code_count`
// for each place in a window. Feature 0 has no weight, and stands for no feature at all.
inline constexpr int bias_features = 320;
inline constexpr int shared_slots = 9 + 2 * max_side;
constexpr int feature_count(int side) { return bias_features + (shared_slots + side * side) * code_count; }

// Layers are as wide as a whole number of blocks, each of which the evaluator can hold in registers.
inline constexpr int block_channels = 64;
inline constexpr int block_units = 32;
inline constexpr int max_blocks = 8;

/// What a net's file says of it.
struct Dimensions {
    /// It has weights for boards of up to this many rows and columns.
    int side = 0;
    /// Of a window's sums, and so of each pool.
    int channel_blocks = 1;
    /// Of the hidden layer. It is rectified, but for the first unit of each block.
    int unit_blocks = 1;

    int units() const { return unit_blocks * block_units; }
};

// The integers that stand for 1.0.
inline constexpr int sum_one = 2896;  // In a window's sums. Its square is `pooled_one` << 15.
inline constexpr int pooled_one = 256;
inline constexpr int head_one = 8192;  // In the hidden layer's weights.
inline constexpr int hidden_one = 512;
inline constexpr int output_one = 1024;  // In the output weights.
/// One move, in a score.
inline constexpr int score_one = 256;

inline constexpr int hidden_shift = 12;
inline constexpr int output_shift = 11;
static_assert(pooled_one * head_one == hidden_one << hidden_shift);
static_assert(hidden_one * output_one == score_one << output_shift);

struct alignas(64) Channels : std::array<std::int16_t, block_channels> {};
using Pools = std::array<Channels, 2>;

/// From one block of both pools to one block of units. Two inputs lie side by side, as vector instructions want them.
struct alignas(64) Weights : std::array<std::array<std::array<std::int16_t, 2>, block_units>, block_channels> {};

struct alignas(64) Units {
    std::array<std::int32_t, block_units> biases;
    std::array<std::int32_t, block_units> output;
};

}  // namespace taquin::learned
