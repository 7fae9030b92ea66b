#include "vision/seams.hpp"

#include <array>

namespace taquin::vision {
namespace {

/// Brightness, and two differences of hue.
using Tone = std::array<float, 3>;

Tone tone_of(Colour colour) {
    const float brightness = colour.brightness();
    return {brightness, (colour.blue - brightness) * 0.56F, (colour.red - brightness) * 0.71F};
}

/// One side of a piece, and what it expects of the side that it meets.
struct Side {
    struct Point {
        Tone tone;
        Tone expected;
        /// One over the variance of that.
        Tone precision;
    };
    std::vector<Point> points;
    /// The cost that vague expectations have.
    float vagueness = 0;
};

/// The left or right side. The picture may be hidden for `hidden` pixels beyond it.
Side side_of(const Image& face, bool right, float hidden) {
    const auto at = [&](int depth, int y) { return tone_of(face.nearest(right ? face.width - 1 - depth : depth, y)); };
    std::vector<Tone> roughness(face.height);
    Tone overall{};
    for (int y = 0; y < face.height; ++y) {
        const Tone edge = at(0, y), inner = at(1, y), deeper = at(2, y), before = at(0, y - 1), after = at(0, y + 1);
        for (int i = 0; i < 3; ++i) {
            const float first = edge[i] - inner[i], second = inner[i] - deeper[i], along = (after[i] - before[i]) / 2;
            roughness[y][i] = first * first + 0.5F * second * second + 0.5 * along * along;
            overall[i] += std::sqrt(roughness[y][i]) / face.height;
        }
    }
    Side side;
    for (int y = 0; y < face.height; ++y) {
        Side::Point point{at(0, y)};
        const Tone inner = at(1, y);
        for (int i = 0; i < 3; ++i) {
            const auto near = [&](int row) { return roughness[std::clamp(row, 0, face.height - 1)][i]; };
            const float local = (near(y - 2) + 2 * near(y - 1) + 2 * near(y) + 2 * near(y + 1) + near(y + 2)) / 8;
            const float variance =
                (0.5 * local + 0.3 * overall[i] * overall[i]) * (1 + 0.5 * hidden) + (i == 0 ? 1 : 1);
            point.expected[i] = point.tone[i] + 0.4 * (point.tone[i] - inner[i]);
            point.precision[i] = 1 / variance;
            side.vagueness += std::log(variance) / (2 * face.height);
        }
        side.points.push_back(point);
    }
    return side;
}

/// For each point, under a distribution with long tails.
double surprise(const Side& side, const Side& met) {
    double sum = 0, product = 1;
    for (std::size_t y = 0; y < side.points.size(); ++y) {
        const Side::Point& point = side.points[y];
        float distance = 0;
        for (int i = 0; i < 3; ++i) {
            const float miss = met.points[y].tone[i] - point.expected[i];
            distance += miss * miss * point.precision[i];
        }
        product *= 1 + distance * 0.5;
        if (y % 16 == 15) sum += std::log(product), product = 1;
    }
    return 2 * (sum + std::log(product)) / side.points.size() + side.vagueness;
}

Costs seams_between(const std::vector<Image>& faces, const Comb& comb) {
    const int count = static_cast<int>(faces.size());
    const auto hidden = static_cast<float>((comb.pitch - comb.size) * faces.front().width / comb.size);
    std::vector<Side> lefts, rights;
    for (const Image& face : faces) {
        lefts.push_back(side_of(face, false, hidden));
        rights.push_back(side_of(face, true, hidden));
    }
    Costs costs(count, count);
    const double weight = 1.5, soft = 1;
    for (int piece = 0; piece < count; ++piece) {
        for (const bool is_left : {true, false}) {
            // A side that any other expects, as a plain one is, says little by fitting.
            std::vector<double> surprises(count);
            double usual = 0;
            for (int other = 0; other < count; ++other) {
                if (other == piece) continue;
                surprises[other] =
                    is_left ? surprise(lefts[other], rights[piece]) : surprise(rights[other], lefts[piece]);
                usual += std::exp(-soft * surprises[other]) / (count - 1);
            }
            for (int other = 0; other < count; ++other) {
                if (other == piece) continue;
                const double more = surprises[other] + std::log(usual) / soft;
                (is_left ? costs(piece, other) : costs(other, piece)) += weight / 2 * more;
            }
        }
    }
    const double cap = 8;
    for (double& cost : costs.values) cost = cost > 0 ? cap * std::tanh(cost / cap) : cost;
    return costs;
}

}  // namespace

Seams seams_of(const Pieces& pieces) {
    std::vector<Image> faces, turned;
    for (int cell = 0; cell < pieces.count(); ++cell) {
        faces.push_back(pieces.face(cell));
        turned.push_back(transposed(pieces.face(cell)));
    }
    return {seams_between(faces, pieces.faces().cols), seams_between(turned, pieces.faces().rows)};
}

}  // namespace taquin::vision
