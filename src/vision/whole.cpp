#include "vision/whole.hpp"

#include <array>

#include "vision/assignment.hpp"

namespace taquin::vision {
namespace {

constexpr int thumbnail_side = 10;
using Thumbnails = std::vector<Image>;

Thumbnails cut(const Image& whole, const Grid& grid) {
    Thumbnails places;
    for (int place = 0; place < grid.shape().cells(); ++place)
        places.push_back(resampled(whole, grid.tile(place), thumbnail_side, thumbnail_side));
    return places;
}

double mean_square_error(const Image& a, const Image& b) {
    float sum = 0;
    for (std::size_t i = 0; i < a.values.size(); ++i) sum += (a.values[i] - b.values[i]).mean_square();
    return sum / a.values.size();
}

/// Where the pieces' faces may lie in the whole picture: the game may have cut it to the board's shape, and its gaps
/// may part the pieces or cover them. The picture may also be a screenshot of the solved board.
std::vector<Grid> first_guesses(const Pieces& pieces, const Image& whole) {
    const Grid &tiles = pieces.tiles(), &faces = pieces.faces();
    const double stretch = whole.width * tiles.rows.all().size / (whole.height * tiles.cols.all().size);
    const Area middle{whole.all().x.inset(std::max(1 - 1 / stretch, 0.0) / 2),
                      whole.all().y.inset(std::max(1 - stretch, 0.0) / 2)};
    std::vector<Grid> guesses;
    for (const Area& used : {whole.all(), middle}) {
        for (const bool covered : {false, true}) {
            const auto spread = [&](const Comb& face, Span over) {
                const double pitch = over.size / face.count;
                const double size = pitch * (covered ? face.size / face.pitch : 0.98);
                return Comb{over.start + (pitch - size) / 2, pitch, size, face.count};
            };
            guesses.push_back({spread(faces.cols, used.x), spread(faces.rows, used.y)});
        }
    }
    if (const std::vector<Grid> own = find_grids(whole, tiles.shape()); !own.empty())
        guesses.push_back(faces_of(whole, own.front()));
    return guesses;
}

/// Brings the whole picture into line with the pieces, in place, scale and colour.
class Alignment {
public:
    Alignment(const Pieces& pieces, const Image& whole) : whole_(whole) {
        for (int cell = 0; cell < pieces.count(); ++cell)
            pieces_.push_back(resampled(pieces.face(cell), pieces.face(cell).all(), thumbnail_side, thumbnail_side));
        for (const Grid& guess : first_guesses(pieces, whole)) consider(guess);
        for (const double step : {0.06, 0.04, 0.02, 0.01, 0.005}) {
            nudge(step);
            match_colours();
            consider(grid_);
        }
    }

    /// `(place, cell)`.
    Costs errors() const { return errors_at(grid_); }
    const std::vector<int>& places() const { return places_; }

private:
    /// So that the blank, and a piece under the pointer, do not pull much.
    static double softened(double error) { return std::log(error + 4); }

    Costs errors_at(const Grid& grid) const {
        const Thumbnails places = cut(whole_, grid);
        const int count = grid.shape().cells();
        Costs all(count, count);
        for (int cell = 0; cell < count; ++cell) {
            for (int place = 0; place < count; ++place)
                all(place, cell) = mean_square_error(pieces_[cell], places[place]);
        }
        return all;
    }

    void consider(const Grid& grid) {
        Costs costs = errors_at(grid);
        for (double& cost : costs.values) cost = softened(cost);
        Assignment best = cheapest_assignment(costs);
        if (!places_.empty() && best.cost >= cost_at(grid_)) return;
        grid_ = grid;
        places_ = std::move(best.columns);
    }

    double cost_at(const Grid& grid) const {
        const Thumbnails places = cut(whole_, grid);
        double sum = 0;
        for (std::size_t cell = 0; cell < pieces_.size(); ++cell)
            sum += softened(mean_square_error(pieces_[cell], places[places_[cell]]));
        return sum;
    }

    /// Shifts, spreads and enlarges the faces by this share of a cell, while that helps.
    void nudge(double step) {
        double least = cost_at(grid_);
        for (Comb Grid::*axis : {&Grid::cols, &Grid::rows}) {
            const double spread = 2.0 / ((grid_.*axis).count - 1);
            for (const Comb change : {Comb{1, 0, 0}, Comb{-1, 0, 2}, Comb{-1, spread, 0}}) {
                for (const double sign : {1, -1}) {
                    for (int times = 0; times < 3; ++times) {
                        Grid tried = grid_;
                        Comb& comb = tried.*axis;
                        const double by = sign * step * comb.pitch;
                        comb = {comb.origin + by * change.origin, comb.pitch + by * change.pitch,
                                comb.size + by * change.size, comb.count};
                        const double cost = cost_at(tried);
                        if (cost >= least || comb.size < comb.pitch / 3) break;
                        least = cost, grid_ = tried;
                    }
                }
            }
        }
    }

    /// A game may dim or tint its pieces. This undoes it by a line through each channel.
    void match_colours() {
        const Thumbnails places = cut(whole_, grid_);
        std::vector<double> weights;
        for (std::size_t cell = 0; cell < pieces_.size(); ++cell)
            weights.push_back(1 / (mean_square_error(pieces_[cell], places[places_[cell]]) + 30));
        for (const auto channel : {&Colour::red, &Colour::green, &Colour::blue}) {
            double total = 0, own = 0, wanted = 0, square = 0, product = 0;
            for (std::size_t cell = 0; cell < pieces_.size(); ++cell) {
                const double weight = weights[cell];
                const double x = mean_colour(pieces_[cell]).*channel, y = mean_colour(places[places_[cell]]).*channel;
                total += weight, own += weight * x, wanted += weight * y;
                square += weight * x * x, product += weight * x * y;
            }
            own /= total, wanted /= total;
            constexpr double steadying = 20;
            const double gain = (product / total - own * wanted + steadying) / (square / total - own * own + steadying);
            for (Image& piece : pieces_) {
                for (Colour& colour : piece.values)
                    colour.*channel = wanted + std::clamp(gain, 0.8, 1.25) * (colour.*channel - own);
            }
        }
    }

    const Image& whole_;
    Thumbnails pieces_;
    Grid grid_;
    std::vector<int> places_;
};

}  // namespace

std::optional<Finding> match_to_whole(const Pieces& pieces, const Image& whole) {
    const int count = pieces.count();
    const Shape shape = pieces.tiles().shape();
    constexpr double cell_side = 64;
    const double scale =
        std::min(std::max(cell_side * shape.cols / whole.width, cell_side * shape.rows / whole.height), 1.0);
    const Image small = resampled(whole, whole.all(), rounded(scale * whole.width), rounded(scale * whole.height));
    const Alignment alignment(pieces, small);
    const Costs errors = alignment.errors();
    std::vector<double> matched(count);
    for (int cell = 0; cell < count; ++cell) matched[cell] = errors(alignment.places()[cell], cell);
    const double noise = median(matched) + 1;
    const double by_chance = median(errors.values) + 1;
    // Most pieces must be far nearer to their places than to others, unless all are nearly the same.
    if (noise > 0.25 * by_chance && noise > 10) return {};

    // One more column takes the blank, and one more row the place that is left over.
    Costs costs(count + 1, count + 1);
    for (int cell = 0; cell < count; ++cell) {
        for (int place = 0; place < count; ++place)
            costs(place, cell) = 4 * std::log(std::max(errors(place, cell), noise / 2) + noise / 2 + 0.5);
        costs(count, cell) = pieces.cost_as_blank(cell);
        costs(cell, count) = pieces.cost_as_missing(cell);
    }
    costs(count, count) = 1e6;
    constexpr double unsolvable_cost = 0.5;
    std::vector<Arrangement> arrangements;
    for (auto& [places, cost] : near_assignments(costs, sure_margin + unsolvable_cost)) {
        const auto blank = static_cast<int>(std::ranges::find(places, count) - places.begin());
        places[blank] = places.back();
        places.pop_back();
        arrangements.push_back({std::move(places), blank, cost});
    }
    const Arrangement best = arrangements.front();
    Finding finding = weigh(shape, std::move(arrangements), unsolvable_cost, &pieces);
    finding.fit = std::log(by_chance / noise);
    std::vector<int> strangers;
    for (int cell = 0; cell < count; ++cell) {
        if (cell != best.blank && errors(best.places[cell], cell) > std::max(by_chance / 3, 20 * noise))
            strangers.push_back(cell);
    }
    // One piece may be hidden by the pointer, and still get the place that is left.
    if (strangers.size() > 1) {
        for (const int cell : strangers) finding.in_doubt[cell] = true;
    }
    return finding;
}

}  // namespace taquin::vision
