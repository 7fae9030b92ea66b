#pragma once

#include <vector>

#include "vision/digits.hpp"

namespace taquin::vision {

/// Up to three shapes side by side on a tile, which may be a number.
struct Mark {
    /// In shares of the tile's width and height.
    Area area;
    std::vector<DigitChances> digits;
    /// Of the ink against the tile, from 0 to 255.
    float contrast = 0;

    float chance_of(int number) const;
    /// The chance of its likeliest reading.
    float clarity() const;
};

/// Parts ink from ground in several ways, whatever the colours, and gives the marks of each. A clear number comes
/// often.
std::vector<Mark> find_marks(const Image& image, Area tile);

}  // namespace taquin::vision
