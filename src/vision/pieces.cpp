#include "vision/pieces.hpp"

namespace taquin::vision {
namespace {

/// How many pixels of one side of the tiles are frame: up to the last step in colour that most of them have.
int frame_width(const Image& image, const Grid& grid, bool upright, bool far_side) {
    const int deepest = rounded(0.2 * (upright ? grid.cols.size : grid.rows.size));
    std::vector<std::vector<float>> ratios(deepest);
    for (int cell = 0; cell < grid.shape().cells(); ++cell) {
        const Area tile = grid.tile(cell);
        const Span across = upright ? tile.x : tile.y;
        const Span along = (upright ? tile.y : tile.x).inset(0.2);
        const auto colour = [&](int depth, int place) {
            const int x = far_side ? rounded(across.end()) - 1 - depth : rounded(across.start) + depth;
            return upright ? image.nearest(x, place) : image.nearest(place, x);
        };
        std::vector<float> steps(2 * deepest);
        for (int depth = 0; depth < 2 * deepest; ++depth) {
            for (int place = rounded(along.start); place < along.end(); ++place)
                steps[depth] += (colour(depth + 1, place) - colour(depth, place)).size() / along.size;
        }
        const float usual = median<float>({steps.begin() + deepest / 2, steps.end()});
        for (int depth = 0; depth < deepest; ++depth) ratios[depth].push_back(steps[depth] / (usual + 0.7));
    }
    int width = deepest;
    while (width > 0 && median(ratios[width - 1]) < 1.6) --width;
    return width;
}

/// What shows between the tiles, and so most often where one is missing.
Colour backdrop(const Image& image, const Grid& grid) {
    std::vector<Colour> crossings;
    const auto between = [](const Comb& comb, int tile) {
        return static_cast<int>((comb.tile(tile - 1).end() + comb.tile(tile).start) / 2);
    };
    for (int row = 1; row < grid.rows.count; ++row) {
        for (int col = 1; col < grid.cols.count; ++col)
            crossings.push_back(image.nearest(between(grid.cols, col), between(grid.rows, row)));
    }
    return median_colour(crossings);
}

double cost_of_blank(const Image& middle, std::optional<Colour> behind) {
    const Colour mean = mean_colour(middle);
    double variance = 0;
    for (const Colour colour : middle.values) variance += (colour - mean).mean_square() / middle.values.size();
    const bool shows_backdrop = behind && (mean - *behind).size() < 4 && variance < 4;
    // A blank is plain, most often perfectly so, and has the colour of the gaps.
    return 4 * std::log1p(variance / 16) + (variance < 0.1 ? 0 : 1) + (shows_backdrop ? 0 : 3);
}

float difference_of(const Image& a, const Image& b) {
    Colour sum;
    float largest = 0;
    for (std::size_t i = 0; i < a.values.size(); ++i) {
        const Colour step = a.values[i] - b.values[i];
        sum += {std::abs(step.red), std::abs(step.green), std::abs(step.blue)};
        largest = std::max(largest, step.mean_square());
    }
    return std::max(std::max({sum.red, sum.green, sum.blue}) / a.values.size(), std::sqrt(largest) / 8);
}

}  // namespace

Grid faces_of(const Image& image, const Grid& tiles) {
    Grid faces = tiles;
    for (const bool upright : {true, false}) {
        Comb& comb = upright ? faces.cols : faces.rows;
        const int near = frame_width(image, tiles, upright, false);
        comb.origin += near;
        comb.size -= near + frame_width(image, tiles, upright, true);
    }
    return faces;
}

Pieces::Pieces(const Image& image, const Grid& tiles)
    : tiles_(tiles), faces_(faces_of(image, tiles)), differences_(count(), count()) {
    constexpr int largest = 64;
    constexpr int small = 20;
    const bool has_gaps = tiles.cols.pitch - tiles.cols.size > 0.7;
    const std::optional<Colour> behind = has_gaps ? std::optional(backdrop(image, tiles)) : std::nullopt;
    // On whole pixels, so that nothing from outside a face is mixed into it.
    const auto snapped = [](Span span) {
        return Span{1.0 * rounded(span.start), 1.0 * (rounded(span.end()) - rounded(span.start))};
    };
    std::vector<Image> thumbnails;
    for (int cell = 0; cell < count(); ++cell) {
        const Area area{snapped(faces_.tile(cell).x), snapped(faces_.tile(cell).y)};
        images_.push_back(resampled(image, area, std::min(static_cast<int>(faces_.cols.size), largest),
                                    std::min(static_cast<int>(faces_.rows.size), largest)));
        blank_costs_.push_back(cost_of_blank(resampled(image, area.inset(0.1), small, small), behind));
        thumbnails.push_back(resampled(image, area, small, small));
        for (int other = 0; other < cell; ++other)
            differences_(cell, other) = differences_(other, cell) = difference_of(thumbnails[cell], thumbnails[other]);
    }
}

double Pieces::cost_as_missing(int place) const {
    const int cols = tiles_.cols.count;
    if (place == count() - 1) return 0;
    return place == 0 || place == cols - 1 || place == count() - cols ? 2 : 7;
}

}  // namespace taquin::vision
