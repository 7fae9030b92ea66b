#include "vision/seams.hpp"

#include <array>
#include <utility>

namespace taquin::vision {
namespace {

// The constants here are those that best picked out true neighbours in screenshots from tools/vision/screenshots.py.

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
    /// How far its colours are from their mean.
    float variety = 0;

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
        const Colour mean = mean_colour(rim);
        for (int y = 0; y < rim.height; ++y) variety += (rim(0, y) - mean).size() / rim.height;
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

/// For each of the `others`, how much less it expects this side than they do on average. So a side that many expect,
/// as a plain one is, says little by fitting.
std::vector<double> misfits(const Side& side, const std::vector<Side>& others, int own_piece) {
    const int count = static_cast<int>(others.size());
    std::vector<double> chances(count);
    double total = 0;
    for (int other = 0; other < count; ++other) {
        if (other != own_piece) total += chances[other] = std::exp(-others[other].surprise_at(side));
    }
    std::vector<double> costs(count);
    for (int other = 0; other < count; ++other) {
        // Each is nearly left out of its own average, which caps what a perfect fit gains.
        if (other != own_piece) costs[other] = std::log((total / chances[other] - 0.96) / (count - 1));
    }
    return costs;
}

Costs seams_between(const std::vector<Image>& faces, const Comb& comb) {
    const int count = static_cast<int>(faces.size());
    // A gap may hide a part of the picture, or none.
    const auto distance = static_cast<float>(1 + (comb.pitch - comb.size) / 2 * faces.front().width / comb.size);
    std::vector<Side> lefts, rights;
    for (const Image& face : faces) {
        lefts.emplace_back(rim_of(face, false), distance);
        rights.emplace_back(rim_of(face, true), distance);
    }
    std::vector<std::vector<double>> of_lefts, of_rights;
    for (int piece = 0; piece < count; ++piece) {
        of_lefts.push_back(misfits(lefts[piece], rights, piece));
        of_rights.push_back(misfits(rights[piece], lefts, piece));
    }
    Costs costs(count, count);
    for (int left = 0; left < count; ++left) {
        for (int right = 0; right < count; ++right) {
            const double cost = 0.75 * (of_rights[left][right] + of_lefts[right][left]);
            // An edge in the picture may fall just on a seam, so no misfit rules one out. And plain sides also fit
            // where they are only the two ends of a plain background.
            constexpr double worst = 4;
            const float variety = std::min(rights[left].variety, lefts[right].variety);
            costs(left, right) = cost > 0 ? worst * std::tanh(cost / worst) : cost * (1 - 0.5 / (1 + variety / 5));
        }
    }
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
