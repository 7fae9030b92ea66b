#pragma once

#include <array>
#include <vector>

#include "nets/net.hpp"
#include "puzzle/random.hpp"

namespace taquin::learned {

struct alignas(64) Floats : std::array<float, block_channels> {};

/// Keeps the head's inputs near 1, though a pool sums many windows.
inline constexpr float pool_scale = 0.25F;
/// Lets small weights reach an excess of dozens of moves.
inline constexpr float output_scale = 4;

/// A net in floats, as it is trained. Gradients and the optimiser's moments have the same form.
///
/// All weights lie in one list of vectors: those of each hidden unit, one for each block of each pool; the biases and
/// the output weights of each block of units; then the features of each block of channels.
class Model {
public:
    /// All zero.
    explicit Model(Dimensions sizes) : sizes_(sizes), vectors_(head_vectors() + blocks() * features()) {}
    static Model random(Dimensions sizes, Random& random);
    /// Takes over the width of a net for any side, and what it has learned.
    static Model from_net(const Net& net, int side);

    Net quantised() const;

    Dimensions dimensions() const { return sizes_; }
    int blocks() const { return sizes_.channel_blocks; }
    int units() const { return sizes_.units(); }
    std::vector<Floats>& vectors() { return vectors_; }
    const std::vector<Floats>& vectors() const { return vectors_; }
    int head_vectors() const { return biases_of(units()); }
    int features() const { return feature_count(sizes_.side); }

    Floats& hidden(int unit, int block, int pool) { return vectors_[2 * (unit * blocks() + block) + pool]; }
    const Floats& hidden(int unit, int block, int pool) const { return vectors_[2 * (unit * blocks() + block) + pool]; }
    float& bias(int unit) { return vectors_[biases_of(unit)][unit % block_units]; }
    float bias(int unit) const { return vectors_[biases_of(unit)][unit % block_units]; }
    float& output(int unit) { return vectors_[biases_of(unit) + 1][unit % block_units]; }
    const float& output(int unit) const { return vectors_[biases_of(unit) + 1][unit % block_units]; }
    Floats& feature(int index, int block) { return vectors_[head_vectors() + block * features() + index]; }
    const Floats& feature(int index, int block) const { return vectors_[head_vectors() + block * features() + index]; }

private:
    int biases_of(int unit) const { return 2 * (units() * blocks() + unit / block_units); }

    Dimensions sizes_;
    std::vector<Floats> vectors_;
};

constexpr bool is_rectified(int unit) { return unit % block_units != 0; }

/// Uniform in -1..1.
inline float random_signed(Random& random) { return static_cast<float>(random.next() >> 40) * 0x1p-23F - 1; }

}  // namespace taquin::learned
