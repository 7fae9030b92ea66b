#pragma once

#include <vector>

#include "vision/image.hpp"

namespace taquin::vision {

/// How clearly an image has an upright edge, from 0 to 1, along any stretch between two columns of pixels.
/// A faint straight edge counts nearly as much as a strong one. Texture and gradients count little.
class Lines {
public:
    explicit Lines(const Image& image);

    int width() const { return sums_.width - 1; }
    /// Whether an edge at `x` would be the image's own, which cannot be seen.
    bool is_hidden(double x) const { return x < 1.5 || x > width() - 1.5; }

    float strength(double x, Span rows) const;
    /// The same for a place that may be a pixel off.
    float strength_near(double x, Span rows) const;
    /// For each `x`, how much more long edge it has in this area than the columns round it. At most 1.
    std::vector<float> profile(Span cols, Span rows) const;

private:
    float mean(int x, Span rows) const;

    /// Of the strengths above each row.
    Plane<float> sums_;
};

}  // namespace taquin::vision
