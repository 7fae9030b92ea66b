#include "vision/numbers.hpp"

#include "vision/assignment.hpp"
#include "vision/marks.hpp"

namespace taquin::vision {
namespace {

using Marks = std::vector<Mark>;

/// A game writes all its numbers at one size, in one place. Old-style figures differ by this much.
bool is_like(const Area& style, const Area& area) {
    const auto near = [&](double share) {
        return std::abs(area.x.at(share) - style.x.at(share)) < 0.3 * style.y.size + 0.02;
    };
    return area.y.size > 0.68 * style.y.size && area.y.size < 1.4 * style.y.size &&
           std::abs(area.y.at(0.5) - style.y.at(0.5)) < 0.3 * style.y.size + 0.02 && (near(0) || near(0.5) || near(1));
}

/// The place and size in which the most different numbers are clearly written, if that is three or more.
std::optional<Area> common_style(const std::vector<Marks>& tiles, int count) {
    struct Clear {
        Area area;
        int number;
    };
    std::vector<Clear> clear;
    for (const Marks& marks : tiles) {
        for (const Mark& mark : marks) {
            for (int number = 1; number < count && mark.clarity() > 0.8; ++number) {
                if (mark.chance_of(number) > 0.8) clear.push_back({mark.area, number});
            }
        }
    }
    std::optional<Area> best;
    double most = 2;
    for (const Clear& style : clear) {
        std::vector<double> votes(count);
        for (const Clear& other : clear) {
            if (!is_like(style.area, other.area)) continue;
            const double vote = 1 - std::abs(std::log(other.area.y.size / style.area.y.size));
            votes[other.number] = std::max(votes[other.number], vote);
        }
        double sum = 0;
        for (const double vote : votes) sum += vote;
        if (sum > most) most = sum, best = style.area;
    }
    return best;
}

/// What the marks of one tile say together.
struct Tally {
    /// For each number from 0 to the count of cells, from 0 to 1.
    std::vector<double> chances;
    /// That the tile shows any number at all.
    double written = 0;
};

Tally tally(const Marks& marks, const Area& style, int count) {
    // A lone clear mark is not yet a certainty.
    double total = 0.3;
    Tally sum{std::vector<double>(count + 1)};
    double widest = 0;
    for (const Mark& mark : marks) {
        if (is_like(style, mark.area) && mark.clarity() > 0.5) widest = std::max(widest, mark.area.x.size);
    }
    for (const Mark& mark : marks) {
        if (!is_like(style, mark.area)) continue;
        // One that is narrower than another may be only a part of the number, or the hole of a digit.
        const double weight = mark.contrast / (mark.contrast + 20) * (mark.area.x.size < 0.65 * widest ? 0.2 : 1);
        for (int number = 0; number <= count; ++number) sum.chances[number] += weight * mark.chance_of(number);
        sum.written += weight * mark.clarity();
        total += weight * (0.1 + 0.9 * mark.clarity());
    }
    for (double& chance : sum.chances) chance /= total;
    sum.written /= total;
    return sum;
}

}  // namespace

std::optional<Finding> read_numbers(const Image& image, const Grid& grid) {
    const int count = grid.shape().cells();
    std::vector<Marks> tiles;
    std::optional<Area> style;
    // A few tiles show whether the rest are worth reading.
    for (const int read : {std::min(count, 8), count}) {
        while (std::ssize(tiles) < read) tiles.push_back(find_marks(image, grid.tile(tiles.size())));
        style = common_style(tiles, count);
        if (!style) return {};
    }

    constexpr double misread = 0.004;
    std::vector<Tally> tallies;
    Costs costs(count, count);
    for (int cell = 0; cell < count; ++cell) {
        Tally& tile = tallies.emplace_back(tally(tiles[cell], *style, count));
        // The last place is the blank's, which some games mark with 0 or the next number.
        tile.chances[count] += tile.chances[0] + (1 - tile.written) * (1 - tile.written);
        for (int place = 0; place < count; ++place) costs(place, cell) = -std::log(tile.chances[place + 1] + misread);
    }
    const std::vector<int> best = cheapest_assignment(costs).columns;
    const auto chance = [&](int cell) { return tallies[cell].chances[best[cell] + 1]; };
    int legible = 0;
    for (int cell = 0; cell < count; ++cell) legible += best[cell] != count - 1 && chance(cell) > 0.4 ? 1 : 0;
    if (legible < std::max(3.0, 0.45 * count)) return {};

    constexpr double unsolvable_cost = 0.5;
    std::vector<Arrangement> arrangements;
    for (Assignment& each : near_assignments(costs, sure_margin + unsolvable_cost)) {
        const auto blank = static_cast<int>(std::ranges::find(each.columns, count - 1) - each.columns.begin());
        arrangements.push_back({std::move(each.columns), blank, each.cost});
    }
    Finding finding = weigh(grid.shape(), std::move(arrangements), unsolvable_cost, nullptr);
    // A grid with an empty row too many reads as many.
    finding.fit = legible - 0.1 * count;
    for (int cell = 0; cell < count; ++cell) {
        // The number that is left over will do for a tile that cannot be read, but not for one that shows another.
        const bool is_unread = chance(cell) < 0.05;
        if (is_unread && (tallies[cell].written > 0.7 || legible < 0.8 * (count - 1))) finding.in_doubt[cell] = true;
    }
    return finding;
}

}  // namespace taquin::vision
