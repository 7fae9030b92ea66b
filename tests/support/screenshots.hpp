#pragma once

// Draws screenshots with no font and no library.

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <string>
#include <vector>

#include "taquin/picture.hpp"

namespace taquin::testing {

using Rgb = std::array<double, 3>;
/// The colour of a point, in shares of the width and height.
using Painter = std::function<Rgb(double x, double y)>;

struct Canvas {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb = std::vector<std::uint8_t>(3 * static_cast<std::size_t>(width) * height);

    Pixels pixels() const { return {width, height, 3, rgb}; }

    Canvas& paint(Box box, const Painter& painter) {
        for (int y = 0; y < box.height; ++y) {
            for (int x = 0; x < box.width; ++x) {
                const Rgb colour = painter((x + 0.5) / box.width, (y + 0.5) / box.height);
                std::ranges::transform(colour, rgb.begin() + 3 * ((box.y + y) * width + box.x + x),
                                       [](double part) { return static_cast<std::uint8_t>(part); });
            }
        }
        return *this;
    }
    Canvas& paint(const Painter& painter) { return paint({0, 0, width, height}, painter); }
};

inline Painter plain(Rgb colour) {
    return [=](double, double) { return colour; };
}

inline Rgb waves(double x, double y) {
    return {128 + 100 * std::sin(9 * x + 4 * y), 128 + 100 * std::sin(11 * y - 4 * x),
            128 + 100 * std::sin(15 * x * y)};
}

/// From a point to a digit that is drawn with one stroke through a lattice of 5 by 9 points.
inline double distance_to_digit(char digit, double x, double y) {
    constexpr std::array<std::string_view, 10> strokes{"10 30 42 46 38 18 06 02 10",
                                                       "12 30 38",
                                                       "01 10 30 41 43 08 48",
                                                       "01 10 30 41 43 34 24 34 45 47 38 18 07",
                                                       "38 30 06 46",
                                                       "40 00 04 13 33 44 47 38 18 07",
                                                       "30 10 02 07 18 38 47 45 34 14 05",
                                                       "00 40 18",
                                                       "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
                                                       "43 34 14 03 01 10 30 41 46 38 18"};
    const std::string_view points = strokes[digit - '0'];
    double least = 99;
    for (std::size_t at = 0; at + 4 < points.size(); at += 3) {
        const double from_x = x - (points[at] - '0'), from_y = y - (points[at + 1] - '0');
        const double across = points[at + 3] - points[at], down = points[at + 4] - points[at + 1];
        const double along = std::clamp((from_x * across + from_y * down) / (across * across + down * down), 0.0, 1.0);
        least = std::min(least, std::hypot(from_x - along * across, from_y - along * down));
    }
    return least;
}

inline Painter numbered(int number, Rgb face, Rgb ink) {
    return [=, text = std::to_string(number)](double x, double y) {
        const double along = (x - 0.5) * 24 + 3.25 * text.size();
        const int place = static_cast<int>(std::floor(along / 6.5));
        if (place < 0 || place >= std::ssize(text) || std::abs(y - 0.5) > 0.22) return face;
        const double distance = distance_to_digit(text[place], along - 6.5 * place - 1.25, (y - 0.5) * 24 + 4);
        const double share = std::clamp(2 - 2.5 * distance, 0.0, 1.0);
        return Rgb{std::lerp(face[0], ink[0], share), std::lerp(face[1], ink[1], share),
                   std::lerp(face[2], ink[2], share)};
    };
}

inline Painter piece(const Painter& whole, Shape shape, int place) {
    const int row = place / shape.cols, col = place % shape.cols;
    return [=](double x, double y) { return whole((col + x) / shape.cols, (row + y) / shape.rows); };
}

/// A board in a window with a title bar.
struct Scene {
    int tile = 56;
    int gap = 3;
    int left = 25;
    int top = 60;

    Box box(Shape shape, int cell) const {
        return {left + cell % shape.cols * (tile + gap), top + cell / shape.cols * (tile + gap), tile, tile};
    }

    Canvas draw(const Board& board, const std::function<Painter(Label)>& face) const {
        const Box last = box(board.shape(), board.shape().cells() - 1);
        Canvas canvas{last.x + tile + left / 2, last.y + tile + top / 3};
        canvas.paint(plain({110, 120, 100})).paint({0, 0, canvas.width, top / 2}, plain({50, 50, 60}));
        for (int cell = 0; cell < board.shape().cells(); ++cell) {
            if (cell != board.blank_cell()) canvas.paint(box(board.shape(), cell), face(board.labels()[cell]));
        }
        return canvas;
    }
};

}  // namespace taquin::testing
