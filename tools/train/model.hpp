#pragma once

#include <array>
#include <vector>

#include "nets/net.hpp"
#include "puzzle/random.hpp"

namespace taquin::learned {

struct alignas(64) Floats : std::array<float, channels> {};

/// Keeps the head's inputs near 1, though a pool sums many windows.
inline constexpr float pool_scale = 0.25F;
/// Lets small weights reach an excess of dozens of moves.
inline constexpr float output_scale = 4;

/// A net in floats, as it is trained. Gradients and the optimiser's moments have the same form.
///
/// All weights lie in one list of vectors: those of each hidden unit, one for each pool; the hidden biases;
/// the output weights; then the features.
class Model {
public:
    static constexpr int head_vectors = 2 * hidden_count + 2;

    /// All zero.
    explicit Model(int side) : side_(side), vectors_(head_vectors + feature_count(side)) {}
    static Model random(int side, Random& random);
    /// Takes over what a net for any side has learned.
    static Model from_net(const Net& net, int side);

    Net quantised() const;

    int side() const { return side_; }
    std::vector<Floats>& vectors() { return vectors_; }
    const std::vector<Floats>& vectors() const { return vectors_; }

    Floats& hidden(int unit, int pool) { return vectors_[2 * unit + pool]; }
    const Floats& hidden(int unit, int pool) const { return vectors_[2 * unit + pool]; }
    float& bias(int unit) { return vectors_[2 * hidden_count][unit]; }
    float bias(int unit) const { return vectors_[2 * hidden_count][unit]; }
    float& output(int unit) { return vectors_[2 * hidden_count + 1][unit]; }
    float output(int unit) const { return vectors_[2 * hidden_count + 1][unit]; }
    Floats& feature(int index) { return vectors_[head_vectors + index]; }
    const Floats& feature(int index) const { return vectors_[head_vectors + index]; }

private:
    int side_;
    std::vector<Floats> vectors_;
};

/// Uniform in -1..1.
inline float random_signed(Random& random) { return static_cast<float>(random.next() >> 40) * 0x1p-23F - 1; }

}  // namespace taquin::learned
