#pragma once

#include <array>
#include <span>
#include <vector>

#include "nets/net.hpp"
#include "puzzle/random.hpp"

namespace taquin::learned {

struct alignas(64) Floats : std::array<float, block_channels> {};
/// One for each hidden unit.
struct alignas(64) Hidden : std::array<float, unit_count> {};

inline constexpr int input_count = 2 * block_channels;
/// Keeps the head's inputs near 1, though a pool sums many windows.
inline constexpr float pool_scale = 0.25F;
/// Lets small weights reach an excess of dozens of moves.
inline constexpr float output_scale = 4;

/// A net in floats, as it is trained. Gradients and the optimiser's moments have the same form.
struct Model {
    /// All zero.
    explicit Model(int blocks)
        : head(input_count + 1 + term::count), features(static_cast<std::size_t>(blocks) * feature::count) {}
    static Model random(int blocks, Random& random);
    static Model from_net(const Net& net);
    Net quantised(Kind kind) const;

    /// Adds blocks that say little as yet.
    void widen(int blocks, Random& random);

    /// Makes a single-tile model a start for the multi-tile metric. One that starts from nothing learns to leave far
    /// tiles for last, and never gets over that on large boards.
    void turn_to_runs();

    int blocks() const { return static_cast<int>(features.size()) / feature::count; }
    Hidden& output() { return head[input_count]; }
    const Hidden& output() const { return head[input_count]; }
    Hidden& term(int index) { return head[input_count + 1 + index]; }
    const Hidden& term(int index) const { return head[input_count + 1 + index]; }
    Floats* features_of(std::size_t block) { return &features[block * feature::count]; }
    const Floats* features_of(std::size_t block) const { return &features[block * feature::count]; }

    /// The weights of each input, the output weights, then the terms.
    std::vector<Hidden> head;
    /// By block, then by feature.
    std::vector<Floats> features;
};

constexpr bool is_rectified(int unit) { return unit != 0; }

/// Uniform in -1..1.
inline float random_signed(Random& random) { return static_cast<float>(random.next() >> 40) * 0x1p-23F - 1; }

}  // namespace taquin::learned
