#include "vision/image.hpp"

#include <numeric>

namespace taquin::vision {
namespace {

Colour colour_at(const std::uint8_t* pixel, int channels) {
    const auto part = [&](int channel) { return static_cast<float>(pixel[channels == 1 ? 0 : channel]); };
    const Colour colour{part(0), part(1), part(2)};
    if (channels < 4 || pixel[3] == 255) return colour;
    constexpr Colour grey{128, 128, 128};
    return grey + (colour - grey) * (part(3) / 255);
}

/// The share that one pixel has in one of the result.
struct Tap {
    int from;
    int to;
    float weight;
};

std::vector<Tap> taps(Span span, int count, int limit) {
    std::vector<Tap> all;
    const double reach = std::max(span.size / count, 1.0);
    for (int to = 0; to < count; ++to) {
        const double start = span.at((to + 0.5) / count) - reach / 2;
        for (int from = static_cast<int>(std::floor(start)); from < start + reach; ++from) {
            const double covered = std::min(from + 1.0, start + reach) - std::max(1.0 * from, start);
            all.push_back({std::clamp(from, 0, limit - 1), to, static_cast<float>(covered / reach)});
        }
    }
    return all;
}

}  // namespace

Colour median_colour(const std::vector<Colour>& colours) {
    Colour middle;
    std::vector<float> parts(colours.size());
    for (const auto part : {&Colour::red, &Colour::green, &Colour::blue}) {
        std::ranges::transform(colours, parts.begin(), part);
        middle.*part = median(parts);
    }
    return middle;
}

Colour mean_colour(const Image& image) {
    return std::accumulate(image.values.begin(), image.values.end(), Colour{}) * (1.0F / image.values.size());
}

Image reduced(const Pixels& pixels, Box part, int factor) {
    const std::size_t channels = pixels.channels;
    const std::size_t stride = pixels.stride != 0 ? pixels.stride : pixels.width * channels;
    const float share = 1.0F / (factor * factor);
    Image image(part.width / factor, part.height / factor);
    for (int y = 0; y < image.height * factor; ++y) {
        const std::uint8_t* pixel = pixels.bytes.data() + (part.y + y) * stride + part.x * channels;
        for (int x = 0; x < image.width; ++x) {
            Colour sum;
            for (int i = 0; i < factor; ++i, pixel += channels) sum += colour_at(pixel, pixels.channels);
            image(x, y / factor) += sum * share;
        }
    }
    return image;
}

Image transposed(const Image& image) {
    Image turned(image.height, image.width);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) turned(y, x) = image(x, y);
    }
    return turned;
}

template <class Value>
Plane<Value> resampled(const Plane<Value>& from, Area area, int width, int height) {
    const std::vector<Tap> across = taps(area.x, width, from.width);
    const int left = std::ranges::min(across, {}, &Tap::from).from;
    Plane<Value> rows(std::ranges::max(across, {}, &Tap::from).from + 1 - left, height);
    for (const Tap& tap : taps(area.y, height, from.height)) {
        for (int x = 0; x < rows.width; ++x) rows(x, tap.to) += from(left + x, tap.from) * tap.weight;
    }
    Plane<Value> to(width, height);
    for (const Tap& tap : across) {
        for (int y = 0; y < height; ++y) to(tap.to, y) += rows(tap.from - left, y) * tap.weight;
    }
    return to;
}

template Image resampled(const Image&, Area, int, int);
template Plane<float> resampled(const Plane<float>&, Area, int, int);

}  // namespace taquin::vision
