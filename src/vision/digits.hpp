#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "vision/image.hpp"

namespace taquin::vision {

inline constexpr int glyph_side = 20;

/// The chance of each digit. What they lack of 1 is the chance that the shape is none.
using DigitChances = std::array<float, 10>;

/// The bytes of digits.bin, which tools/vision/train.py writes.
std::span<const std::uint8_t> digit_model();

/// `glyph` is ink from 0 to 1, as tall as its square and in the middle of it.
DigitChances classify(const Plane<float>& glyph);

}  // namespace taquin::vision
