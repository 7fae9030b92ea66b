#include "vision/seams.hpp"

#include <array>
#include <utility>

namespace taquin::vision {
namespace {

// The constants here are those that best picked out true neighbours in screenshots from bench/screenshots.py.

/// Brightness, and two differences of hue.
using Tone = std::array<float, 3>;

Tone tone_of(Colour colour) {
    const float brightness = colour.brightness();
    return {brightness, (colour.blue - brightness) * 0.56F, (colour.red - brightness) * 0.71F};
}

/// The outer columns of a face, the edge first.
using Rim = Image;
constexpr int rim_depth = 4;

Rim rim_of(const Image& face, bool right) {
    Rim rim(rim_depth, face.height);
    for (int y = 0; y < face.height; ++y) {
        for (int depth = 0; depth < rim_depth; ++depth)
            rim(depth, y) = face.nearest(right ? face.width - 1 - depth : depth, y);
    }
    return rim;
}

Colour between_rows(const Rim& rim, int depth, float y) {
    const int above = static_cast<int>(std::floor(y));
    return rim.nearest(depth, above) * (above + 1 - y) + rim.nearest(depth, above + 1) * (y - above);
}

/// How many rows the lines of the picture fall for each column, as they run out of the piece here.
float slope_at(const Rim& rim, int y) {
    constexpr int reach = 6, window = 2;
    float sum = 0, total = 0;
    for (int fall = -reach; fall <= reach; ++fall) {
        float error = 8;
        for (int row = y - window; row <= y + window; ++row)
            error += (rim.nearest(0, row) - rim.nearest(rim_depth - 1, row - fall)).mean_square();
        const float weight = 1 / (error * error * error * (1 + 0.2 * fall * fall));
        sum += weight * fall;
        total += weight;
    }
    return sum / total / (rim_depth - 1);
}

/// One side of a piece, and what it expects of the side that it meets.
struct Side {
    struct Point {
        Tone tone;
        Tone expected;
        /// One over the variance of that.
        Tone precision;
        /// The step along the side, halfway to the next piece. Those of a side make a vector of at most length 1.
        Colour detail;
    };
    std::vector<Point> points;
    /// The cost of vague expectations.
    float vagueness = 0;
    /// The logarithm of its usual step in brightness.
    float grain = 0;

    /// The next piece's picture starts `distance` columns beyond the edge.
    Side(const Rim& rim, float distance) : points(rim.height) {
        std::vector<Tone> roughness(rim.height);
        Tone usual{};
        float details = 5 * rim.height;
        for (int y = 0; y < rim.height; ++y) {
            const float slope = slope_at(rim, y), drift = 1.1 * slope * distance;
            const Colour outward = rim(0, y) - between_rows(rim, 1, y - slope);
            const Colour trend =
                (rim(0, y) - between_rows(rim, rim_depth - 1, y - slope * (rim_depth - 1))) * (1.0F / (rim_depth - 1));
            const Tone first = tone_of(outward), second = tone_of(rim(1, y) - rim(2, y));
            const Tone along = tone_of(rim.nearest(0, y + 1) - rim.nearest(0, y - 1));
            for (int i = 0; i < 3; ++i) {
                roughness[y][i] = first[i] * first[i] + 0.25 * second[i] * second[i] + 0.005 * along[i] * along[i];
                usual[i] += std::sqrt(roughness[y][i]) / rim.height;
            }
            const Colour step = between_rows(rim, 0, y - drift / 2 + 1) - between_rows(rim, 0, y - drift / 2 - 1);
            points[y].tone = tone_of(rim(0, y));
            points[y].expected = tone_of(between_rows(rim, 0, y - drift) + trend * (0.1 * distance));
            points[y].detail = step * (1 / std::sqrt(1 + step.size() / 20));
            details += points[y].detail.mean_square();
        }
        for (int y = 0; y < rim.height; ++y) {
            points[y].detail = points[y].detail * (1 / std::sqrt(3 * details));
            for (int i = 0; i < 3; ++i) {
                const auto near = [&](int rows) { return roughness[std::clamp(y + rows, 0, rim.height - 1)][i]; };
                const float local = (near(-2) + 2 * (near(-1) + near(0) + near(1)) + near(2)) / 8;
                const float variance = (0.06 * local + 0.01 * usual[i] * usual[i]) * (1 + 0.03 * distance) +
                                       (i == 0 ? 1 : 0.5) * (1 + 0.1 * distance);
                points[y].precision[i] = 1 / variance;
                vagueness += std::log(variance) / (2 * rim.height);
            }
        }
        grain = std::log(usual[0] + 1);
    }

    /// How unlikely it is to meet this side, for each point. Colours go on within a spread that has long tails, and so
    /// do details and grain.
    double surprise_at(const Side& met) const {
        double sum = 0, product = 1;
        float agreement = 0;
        for (std::size_t y = 0; y < points.size(); ++y) {
            const Point &own = points[y], &other = met.points[y];
            float distance = 0;
            for (int i = 0; i < 3; ++i) {
                const float miss = other.tone[i] - own.expected[i];
                distance += miss * miss * own.precision[i];
            }
            agreement += own.detail.red * other.detail.red + own.detail.green * other.detail.green +
                         own.detail.blue * other.detail.blue;
            product *= 1 + distance * 1;
            if (y % 16 == 15) sum += std::log(std::exchange(product, 1));
        }
        return 2.4 * (sum + std::log(product)) / points.size() + vagueness + 2 * std::log(1.05 - agreement) +
               0.25 * std::abs(grain - met.grain);
    }
};

Costs seams_between(const std::vector<Image>& faces, const Comb& comb) {
    const int count = static_cast<int>(faces.size());
    const auto hidden = static_cast<float>((comb.pitch - comb.size) * faces.front().width / comb.size);
    std::vector<Side> lefts, rights;
    for (const Image& face : faces) {
        lefts.emplace_back(rim_of(face, false), 1 + 0.5 * hidden);
        rights.emplace_back(rim_of(face, true), 1 + 0.5 * hidden);
    }
    Costs costs(count, count);
    std::vector<double> surprises(count);
    for (int piece = 0; piece < count; ++piece) {
        for (const bool is_left : {true, false}) {
            // A side that many others expect, as a plain one is, says little by fitting.
            double usual = 0;
            for (int other = 0; other < count; ++other) {
                if (other == piece) continue;
                surprises[other] =
                    is_left ? lefts[other].surprise_at(rights[piece]) : rights[other].surprise_at(lefts[piece]);
                usual += std::exp(-1 * surprises[other]) / (count - 1);
            }
            for (int other = 0; other < count; ++other) {
                const double own = std::exp(-1 * surprises[other]) / (count - 1);
                const double more = surprises[other] + std::log(usual - 0.9 * own) / 1;
                if (other != piece) (is_left ? costs(piece, other) : costs(other, piece)) += 0.75 * more;
            }
        }
    }
    // An edge in the picture may fall just on a seam, so no misfit rules one out.
    for (double& cost : costs.values) cost = cost > 0 ? 4 * std::tanh(cost / 4) : cost;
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
