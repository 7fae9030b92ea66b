#include "vision/lines.hpp"

namespace taquin::vision {

Lines::Lines(const Image& image) : sums_(image.width + 1, image.height + 1) {
    constexpr int blur = 3;
    constexpr float noise = 0.5F;
    constexpr float faint = 2.5F;
    std::vector<float> across(image.width + 2 * blur);
    std::vector<float> along(image.width);
    for (int y = 0; y < image.height; ++y) {
        const Colour* above = &image.nearest(0, y - 1);
        const Colour* row = &image(0, y);
        const Colour* below = &image.nearest(0, y + 1);
        for (int x = 0; x < image.width; ++x) along[x] = (below[x] - above[x]).size() / 2;
        for (int x = 1; x < image.width; ++x) {
            across[blur + x] = (above[x] + row[x] + below[x] - above[x - 1] - row[x - 1] - below[x - 1]).size() / 3;
        }
        for (int x = 1; x < image.width; ++x) {
            const float step = across[blur + x];
            const float slope = std::min(across[x], across[2 * blur + x]);
            const float texture = (along[x - 1] + along[x]) / 2;
            sums_(x, y + 1) = sums_(x, y) + std::max(step - slope - texture - noise, 0.0F) / (step + texture + faint);
        }
    }
}

float Lines::mean(int x, Span rows) const {
    const int top = rounded(rows.start);
    const int bottom = std::max(rounded(rows.end()), top + 1);
    return (sums_.nearest(x, bottom) - sums_.nearest(x, top)) / (bottom - top);
}

float Lines::strength(double x, Span rows) const {
    const int left = rounded(x - 0.5);
    return std::lerp(mean(left, rows), mean(left + 1, rows), static_cast<float>(x - left));
}

float Lines::strength_near(double x, Span rows) const {
    const int left = rounded(x - 0.5);
    return std::max(mean(left, rows), mean(left + 1, rows));
}

std::vector<float> Lines::profile(Span cols, Span rows) const {
    constexpr int run = 16;
    constexpr int around = 10;
    const int first = std::max(rounded(cols.start), 0), last = std::min(rounded(cols.end()), width());
    std::vector<float> sums(width() + 1);
    for (int top = rounded(rows.start); top < rows.end(); top += run / 2) {
        for (int x = first; x <= last; ++x) {
            const float part = mean(x, {1.0 * top, run});
            sums[x] += part * part;
        }
    }
    std::vector<float> peaks(sums.size());
    for (int x = first; x <= last; ++x) {
        const float usual =
            median<float>({sums.begin() + std::max(x - around, first), sums.begin() + std::min(x + around, last) + 1});
        peaks[x] = std::max(std::sqrt(sums[x]) - std::sqrt(usual), 0.0F);
    }
    const float highest = std::max(std::ranges::max(peaks), 1e-3F);
    for (float& peak : peaks) peak /= highest;
    return peaks;
}

}  // namespace taquin::vision
