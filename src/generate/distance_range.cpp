#include "generate/distance_range.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "puzzle/labels.hpp"
#include "puzzle/parity.hpp"
#include "taquin/error.hpp"

namespace taquin {

namespace {

using std::to_string;

/// The blank's shortest round trip that moves a tile.
constexpr int shortest_loop = 4;

struct Diameter {
    Shape shape;
    int single;
    int multi;
};

/// The greatest distance from a goal with the blank in a corner, from the published complete searches of every shape
/// of 11 to 16 cells (Korf and Schultze 2005, Korf 2008, Norskog and Davidson 2010, lightln2 2022).
constexpr std::array<Diameter, 6> diameters{{
    {{2, 6}, 80, 41},
    {{2, 7}, 108, 52},
    {{2, 8}, 140, 57},
    {{3, 4}, 53, 33},
    {{3, 5}, 84, 44},
    {{4, 4}, 80, 43},
}};

struct Ceiling {
    int distance;
    /// Whether some board is known to be that far.
    bool reached;
};

std::optional<Ceiling> known_ceiling(const DistanceRequest& request) {
    const auto [rows, cols] = request.shape;
    const auto known =
        std::ranges::find(diameters, Shape{std::min(rows, cols), std::max(rows, cols)}, &Diameter::shape);
    if (known == diameters.end()) return {};
    // Any other goal is a few moves from one with the blank in a corner.
    const bool is_free = request.home == no_cell;
    const int down = is_free ? (rows - 1) / 2 : std::min(request.home / cols, rows - 1 - request.home / cols);
    const int across = is_free ? (cols - 1) / 2 : std::min(request.home % cols, cols - 1 - request.home % cols);
    const int distance = request.distance.metric == Metric::single
                             ? known->single + down + across
                             : known->multi + std::min(down, 1) + std::min(across, 1);
    return Ceiling{distance, down + across == 0 && !request.blank_home && !request.is_pattern};
}

[[noreturn]] void refuse(const DistanceRequest& request, const std::string& cause) {
    throw Error("there is no " + describe(request) + ": " + cause);
}

}  // namespace

std::string describe(const DistanceRequest& request, const std::string& noun) {
    const auto [least, most, metric] = request.distance;
    return shape_name(request.shape) + " " + noun + " at " + (metric == Metric::multi ? "multi-tile " : "") +
           "distance " + to_string(least) + (least == most ? "" : ".." + to_string(most)) +
           (request.blank_home ? " with the blank at home" : "");
}

Distance possible_range(const DistanceRequest& request) {
    Distance range = request.distance;
    if (range.least < 0) refuse(request, "a distance is 0 or more");
    if (range.least > range.most) refuse(request, "a range goes from its least distance to its greatest");
    if (range.most == 0) return range;
    range.least = std::max(range.least, 1);

    if (request.blank_home) {
        if (is_line(request.shape)) refuse(request, "on a single row or column, only the goal has the blank there");
        if (range.most < shortest_loop) refuse(request, "the least such distance is " + to_string(shortest_loop));
        range.least = std::max(range.least, shortest_loop);
    }
    if (const std::optional<Ceiling> ceiling = known_ceiling(request)) {
        const int greatest = ceiling->distance - (request.even_only() ? ceiling->distance % 2 : 0);
        if (range.least > greatest) {
            refuse(request,
                   (ceiling->reached ? "the greatest distance is " : "none is farther than ") + to_string(greatest));
        }
        range.most = std::min(range.most, greatest);
    }
    if (request.even_only()) {
        if (range.least == range.most && range.least % 2 != 0) {
            refuse(request, "the blank comes home only after an even number of moves");
        }
        range.least += range.least % 2;
        range.most -= range.most % 2;
    }
    return range;
}

void refuse(const DistanceRequest& request, const Census& census) {
    // A gap in the distances can lie below the deepest layer, so look for the nearest that can be had.
    int nearest = 0;
    for (std::size_t index = census.lengths.size(); index-- > 0;) {
        const int length = census.lengths[index];
        if (length <= nearest || length > request.distance.most) continue;
        if (!request.blank_home || census.position(index).blank == request.home) nearest = length;
    }
    const bool is_greatest = std::ranges::max(census.lengths) < request.distance.most;
    refuse(request, std::string("the greatest ") + (request.blank_home ? "such " : "") + "distance " +
                        (is_greatest ? "" : "below that ") + "is " + to_string(nearest));
}

}  // namespace taquin
