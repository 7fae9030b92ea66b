#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "puzzle/position.hpp"

namespace taquin {

/// SplitMix64 with its own bounded draw and shuffle, because the standard ones differ between libraries.
/// Seeded boards are a promise to users: nothing here may change.
class Random {
public:
    // Mixed first, so that no two seeds that people pick share a stretch of their streams.
    explicit Random(std::uint64_t seed) : state_(mix(seed)) {}

    static constexpr std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31);
    }

    std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15U); }

    /// Uniform in 0..bound-1.
    template <class Integer>
    Integer below(Integer bound) {
        const auto range = static_cast<std::uint64_t>(bound);
        const std::uint64_t uneven = (0 - range) % range;
        std::uint64_t draw = next();
        while (draw < uneven) draw = next();
        return static_cast<Integer>(draw % range);
    }

    /// Fisher-Yates.
    template <class T>
    void shuffle(std::span<T> items) {
        for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::uint64_t state_;
};

/// Uniform among the solvable positions, the goal included.
Position random_position(Shape shape, int home, Random& random);

/// The same among those with the blank at home.
Position random_position_at_home(Shape shape, int home, Random& random);

/// A hash that is the same on every platform. Refusing a position whose hash was seen keeps a series free of repeats.
std::uint64_t fingerprint(const Position& position);

}  // namespace taquin
