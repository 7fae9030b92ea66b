#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "taquin/picture.hpp"

namespace taquin::vision {

/// Each part is from 0 to 255, or is a difference of such.
struct Colour {
    float red = 0;
    float green = 0;
    float blue = 0;

    friend Colour operator+(Colour a, Colour b) { return {a.red + b.red, a.green + b.green, a.blue + b.blue}; }
    friend Colour operator-(Colour a, Colour b) { return {a.red - b.red, a.green - b.green, a.blue - b.blue}; }
    friend Colour operator*(Colour a, float by) { return {a.red * by, a.green * by, a.blue * by}; }
    Colour& operator+=(Colour other) { return *this = *this + other; }

    float brightness() const { return 0.3F * red + 0.59F * green + 0.11F * blue; }
    float mean_square() const { return (red * red + green * green + blue * blue) * (1.0F / 3); }
    float size() const { return std::sqrt(mean_square()); }
};

/// A stretch of one axis. Pixel `i` covers it from `i` to `i + 1`.
struct Span {
    double start = 0;
    double size = 0;

    double end() const { return start + size; }
    double at(double share) const { return start + share * size; }
    Span inset(double share) const { return {at(share), size * (1 - 2 * share)}; }
};

struct Area {
    Span x;
    Span y;

    Area inset(double share) const { return {x.inset(share), y.inset(share)}; }
};

template <class Value>
struct Plane {
    int width = 0;
    int height = 0;
    std::vector<Value> values;

    Plane() = default;
    Plane(int cols, int rows) : width(cols), height(rows), values(static_cast<std::size_t>(cols) * rows) {}

    Value& operator()(int x, int y) { return values[y * width + x]; }
    const Value& operator()(int x, int y) const { return values[y * width + x]; }
    /// Beyond the edge, the edge's value goes on.
    const Value& nearest(int x, int y) const {
        return (*this)(std::clamp(x, 0, width - 1), std::clamp(y, 0, height - 1));
    }
    Area all() const { return {{0, 1.0 * width}, {0, 1.0 * height}}; }
};

using Image = Plane<Colour>;

inline int rounded(double value) { return static_cast<int>(std::floor(value + 0.5)); }

template <class Value>
Value median(std::vector<Value> values) {
    const auto middle = values.begin() + values.size() / 2;
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

Colour median_colour(const std::vector<Colour>& colours);
Colour mean_colour(const Image& image);

/// A part of the pixels, with each square of `factor` by `factor` made one. What is transparent lies on grey.
Image reduced(const Pixels& pixels, Box part, int factor);

Image transposed(const Image& image);

/// The area at another size. Shrinking averages, and enlarging interpolates.
template <class Value>
Plane<Value> resampled(const Plane<Value>& from, Area area, int width, int height);

}  // namespace taquin::vision
