#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

// What a net computes, and in what sizes and units. docs/training.md has the reasons.
//
//     tiles -> codes -> a sum of features for each window -> clamped and squared -> 2 pools -> hidden units -> excess
//     tiles -> terms ------------------------------------------------------------------------/
namespace taquin::learned {

inline constexpr int min_side = 2;
inline constexpr int max_side = 10;
/// The signed distances between two rows, or two columns.
inline constexpr int offset_count = 2 * max_side - 1;

/// A tile's code is its displacement from its goal cell, cut off at `reach` rows and columns.
inline constexpr int reach = 4;
inline constexpr int code_side = 2 * reach + 1;
inline constexpr int blank_code = code_side * code_side;
inline constexpr int code_count = blank_code + 1;
constexpr int code_of(int down, int right) {
    return (std::clamp(down, -reach, reach) + reach) * code_side + std::clamp(right, -reach, reach) + reach;
}

/// A net of local sight has no lines, no rectified units, and no terms but the displacements. Its patches know only
/// the edges that they cross. So its score is a sum over the cells, on a board of any size.
enum class Sight { whole, local };

/// The first layer has one vector of weights for each feature. These are the first of each kind.
namespace feature {
/// It has no weight.
inline constexpr int none = 0;
/// A patch's distance from each edge, in the order of the moves, and the code of its way to the blank's home.
inline constexpr int patch_edges = 1;
inline constexpr int patch_home = patch_edges + 4 * max_side;
/// A line's distance from both edges, its length, where along it the home lies, and how far beside it.
inline constexpr int line_edges = patch_home + code_count;
inline constexpr int line_length = line_edges + 2 * max_side;
/// No line has one cell, so that feature marks the lines that the next run could follow.
inline constexpr int line_ahead = line_length;
inline constexpr int line_home = line_length + max_side;
inline constexpr int line_offset = line_home + max_side;
/// A slot of `code_count` features for each place in a patch, and in a line.
inline constexpr int patch_slots = line_offset + offset_count;
inline constexpr int line_slots = patch_slots + 9 * code_count;
inline constexpr int count = line_slots + max_side * code_count;
}  // namespace feature

/// Terms go straight to the hidden units, and see any distance. These are the first of each kind.
namespace term {
/// A tile's row and goal row, counted from the home; the same for its column; and its displacement.
inline constexpr int passage = 0;
inline constexpr int displacement = passage + offset_count * offset_count;
/// The blank's row and its column, counted from the home; and the board's shape.
inline constexpr int blank = displacement + max_side * max_side;
inline constexpr int shape = blank + offset_count;
inline constexpr int count = shape + max_side * max_side;
}  // namespace term

/// Numbers two values below `max_side`, in either order.
constexpr int pair_of(int a, int b) { return std::max(a, b) * max_side + std::min(a, b); }

/// A window has a whole number of blocks of channels, each of which fits the registers. All add to the same pools.
inline constexpr int block_channels = 64;
inline constexpr int max_blocks = 8;
/// Of the hidden layer. It is rectified, but for the first.
inline constexpr int unit_count = 16;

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
inline constexpr Channels no_channels{};
using Pools = std::array<Channels, 2>;
struct alignas(64) Units : std::array<std::int32_t, unit_count> {};

struct Head {
    /// From both pools to the units. Two inputs lie side by side, as vector instructions want them.
    alignas(64) std::array<std::array<std::array<std::int16_t, 2>, unit_count>, block_channels> weights;
    Units output;
    std::array<Units, term::count> terms;
};

}  // namespace taquin::learned
