#include "vision/grid.hpp"

#include <array>
#include <functional>

#include "vision/lines.hpp"

namespace taquin::vision {
namespace {

constexpr std::size_t most_grids = 8;
/// Of a side, at each end: corners may be round.
constexpr double corner = 0.12;

/// The comb, with up to two more tiles at each end.
Comb widened(const Comb& comb, int length) {
    int first = 0, last = comb.count - 1;
    while (first > -2 && comb.tile(first - 1).start > -2) --first;
    while (last < comb.count + 1 && comb.tile(last + 1).end() < length + 2) ++last;
    return comb.part(first, last + 1 - first);
}

/// Moves the comb by parts of a pixel, to where its edges are strongest.
Comb sharpened(Comb comb, const Lines& lines, Span across) {
    const auto strength = [&](const Comb& tried) {
        double sum = 0;
        for (int tile = 0; tile < tried.count; ++tile) {
            for (const double x : {tried.tile(tile).start, tried.tile(tile).end()}) sum += lines.strength(x, across);
        }
        return sum;
    };
    comb = regular(comb, lines.profile(comb.all().inset(-0.1), across));
    const Comb start = comb;
    double best = strength(comb);
    constexpr std::array shifts{0.0, -0.5, 0.5, -1.0, 1.0};
    for (const double first : shifts) {
        for (const double last : shifts) {
            for (const double size : shifts) {
                const double pitch = start.pitch + (last - first) / (start.count - 1);
                const Comb tried{start.origin + first, pitch, std::min(start.size + size, pitch), start.count};
                if (const double sum = strength(tried); sum > best + 1e-3) best = sum, comb = tried;
            }
        }
    }
    return comb;
}

bool is_same(const Comb& a, const Comb& b) {
    return a.count == b.count && std::abs(a.tile(0).at(0.5) - b.tile(0).at(0.5)) < a.pitch / 4 &&
           std::abs(a.pitch - b.pitch) * a.count < a.pitch / 4;
}

/// Windows and buttons often make two rows or columns by chance, and most boards are square.
double likelihood_of(Shape shape) {
    return (std::min(shape.rows, shape.cols) == 2 ? 0.85 : 1) * (shape.rows == shape.cols ? 1 : 0.96);
}

class GridFinder {
public:
    GridFinder(const Image& image, std::optional<Shape> shape)
        : upright_(image), level_(transposed(image)), shape_(shape) {}

    /// Pairs the combs that show in this part of the image.
    void search(Area area) {
        const auto count = [&](int Shape::*side) { return shape_ ? std::optional(*shape_.*side) : std::nullopt; };
        const std::vector<Comb> across = find_combs(upright_.profile(area.x, area.y), count(&Shape::cols));
        for (const Comb& rows : find_combs(level_.profile(area.y, area.x), count(&Shape::rows))) {
            for (const Comb& cols : across) {
                if (std::max(cols.pitch / rows.pitch, rows.pitch / cols.pitch) > most_oblong) continue;
                add_best_parts({widened(cols, upright_.width()), widened(rows, level_.width())});
            }
        }
    }

    /// Fits the best grids more exactly, which may show that they have a row or column more.
    std::vector<Grid> refined() {
        const std::vector<Grid> rough = best();
        found_.clear();
        for (const Grid& grid : rough) {
            add_best_parts({widened(sharpened(grid.cols, upright_, grid.rows.all()), upright_.width()),
                            widened(sharpened(grid.rows, level_, grid.cols.all()), level_.width())});
        }
        return best();
    }

    std::vector<Grid> best() {
        std::ranges::stable_sort(found_, std::greater{}, &Grid::score);
        std::vector<Grid> kept;
        for (const Grid& grid : found_) {
            if (kept.size() == most_grids || grid.score < found_.front().score / 2) break;
            const auto repeats = [&](const Grid& old) {
                return is_same(old.cols, grid.cols) && is_same(old.rows, grid.rows);
            };
            if (std::ranges::none_of(kept, repeats)) kept.push_back(grid);
        }
        return kept;
    }

private:
    /// Above zero if the cell has an outline. The weak sides count most, since a cell just outside a board has one
    /// strong side, and a quarter of a tile has two.
    double outline(Area cell) const {
        std::array<float, 4> sides{};
        int seen = 0;
        float sum = 0;
        const auto look = [&](const Lines& lines, Span ends, Span along) {
            for (const double x : {ends.start, ends.end()}) {
                if (lines.is_hidden(x)) continue;
                // A round tile is straight only in the middle of a side.
                const float middle = 0.6 * lines.strength_near(x, along.inset(0.38));
                sum += sides[seen++] = std::max(lines.strength_near(x, along.inset(corner)), middle);
            }
        };
        look(upright_, cell.x, cell.y);
        look(level_, cell.y, cell.x);
        if (seen > 0) std::fill(sides.begin() + seen, sides.end(), 0.9 * sum / seen);
        std::ranges::sort(sides);
        constexpr double chance = 0.05;
        return 0.25 * sides[0] + 0.35 * sides[1] + 0.25 * sides[2] + 0.15 * sides[3] - chance;
    }

    /// Of the rectangles within a lattice, the best few.
    void add_best_parts(const Grid& lattice) {
        const auto [rows, cols] = lattice.shape();
        Plane<double> sums(cols + 1, rows + 1);
        for (int y = 0; y < rows; ++y) {
            for (int x = 0; x < cols; ++x)
                sums(x + 1, y + 1) = sums(x, y + 1) + sums(x + 1, y) - sums(x, y) + outline(lattice.tile(y * cols + x));
        }
        const double oblong = std::abs(std::log(lattice.cols.pitch / lattice.rows.pitch));
        const double weight = weight_of_pitch(std::sqrt(lattice.cols.pitch * lattice.rows.pitch)) * (1 - 0.3 * oblong);
        const Shape least = shape_.value_or(Shape{2, 2});
        const Shape most = shape_.value_or(Shape{max_pictured_side, max_pictured_side});
        std::array<Grid, 3> best;
        for (int high = least.rows; high <= std::min(rows, most.rows); ++high) {
            for (int wide = least.cols; wide <= std::min(cols, most.cols); ++wide) {
                const double scale = weight / std::sqrt(high * wide) * likelihood_of({high, wide});
                for (int y = 0; y + high <= rows; ++y) {
                    for (int x = 0; x + wide <= cols; ++x) {
                        const double score =
                            scale * (sums(x + wide, y + high) - sums(x, y + high) - sums(x + wide, y) + sums(x, y));
                        if (score <= best.back().score) continue;
                        best.back() = {lattice.cols.part(x, wide), lattice.rows.part(y, high), score};
                        std::ranges::sort(best, std::greater{}, &Grid::score);
                    }
                }
            }
        }
        std::ranges::copy_if(best, std::back_inserter(found_), [](const Grid& grid) { return grid.score > 0; });
    }

    const Lines upright_;
    const Lines level_;
    const std::optional<Shape> shape_;
    std::vector<Grid> found_;
};

}  // namespace

Grid even_grid(Area area, Shape shape) {
    const auto even = [](Span span, int count) {
        return Comb{span.start, span.size / count, span.size / count, count};
    };
    return {even(area.x, shape.cols), even(area.y, shape.rows)};
}

std::vector<Grid> find_grids(const Image& image, std::optional<Shape> shape) {
    if (std::min(image.width, image.height) < 2 * least_pitch) return {};
    GridFinder finder(image, shape);
    finder.search(image.all());
    // Nearer by, a board's edges stand out from those of the windows round it.
    constexpr double unmistakable = 2.2;
    const std::vector<Grid> first = finder.best();
    if (image.values.size() > 200'000 && (first.empty() || first.front().score < unmistakable)) {
        const auto [x, y] = image.all();
        for (const double top : {0.0, 0.25, 0.5}) {
            for (const double left : {0.0, 0.25, 0.5})
                finder.search({{x.at(left), x.size / 2}, {y.at(top), y.size / 2}});
        }
    }
    if (const std::vector<Grid> second = finder.best(); !second.empty())
        finder.search(second.front().all().inset(-0.05));
    return finder.refined();
}

}  // namespace taquin::vision
