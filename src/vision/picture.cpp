#include "taquin/picture.hpp"

#include <string>

#include "puzzle/labels.hpp"
#include "taquin/error.hpp"
#include "vision/assembly.hpp"
#include "vision/numbers.hpp"
#include "vision/whole.hpp"

namespace taquin {
namespace {

using namespace vision;
using std::to_string;

/// The score of a grid. Photographs with no board in them have grids of up to about this.
constexpr double faintest_board = 0.7;

void check_pixels(const Pixels& pixels) {
    check_picture_size(pixels.width, pixels.height);
    if (pixels.channels != 1 && pixels.channels != 3 && pixels.channels != 4)
        throw Error("a pixel has 1, 3 or 4 channels, not " + to_string(pixels.channels));
    const std::size_t row = static_cast<std::size_t>(pixels.width) * pixels.channels;
    const std::size_t stride = pixels.stride != 0 ? pixels.stride : row;
    if (stride < row) throw Error("the stride is less than a row's " + to_string(row) + " bytes");
    if (pixels.bytes.size() < row || (pixels.bytes.size() - row) / stride < pixels.height - 1U) {
        throw Error(to_string(pixels.bytes.size()) + " bytes are too few for " + to_string(pixels.width) + " by " +
                    to_string(pixels.height) + " pixels of " + to_string(pixels.channels) + " channels");
    }
}

void check_options(const Pixels& pixels, const PictureOptions& options) {
    if (const auto shape = options.shape;
        shape && (std::min(shape->rows, shape->cols) < 2 || std::max(shape->rows, shape->cols) > max_pictured_side)) {
        throw Error("", Error::Field::size,
                    " is " + shape_name(*shape) + ", but a board in a picture has 2 to " +
                        to_string(max_pictured_side) + " rows and columns");
    }
    if (const auto crop = options.crop;
        crop && (crop->x < 0 || crop->y < 0 || crop->width < 1 || crop->height < 1 ||
                 crop->width > pixels.width - crop->x || crop->height > pixels.height - crop->y)) {
        throw Error("the crop is no part of the picture, which is " + to_string(pixels.width) + " by " +
                    to_string(pixels.height) + " pixels");
    }
    try {
        if (options.whole) check_pixels(*options.whole);
    } catch (const Error& error) {
        throw error.within("the whole picture: ");
    }
    if (const auto& whole = options.whole; whole) {
        const auto [shorter, longer] = std::minmax(whole->width, whole->height);
        if (shorter < least_pitch || longer > 20 * shorter) throw Error("the whole picture is too small or too narrow");
    }
}

/// A part of a picture, small enough to work on.
struct View {
    Box part;
    int factor;
    Image image;

    View(const Pixels& pixels, Box box) : part(box) {
        constexpr double most_pixels = 1.1e6;
        constexpr double longest_side = 4000;
        factor = static_cast<int>(std::ceil(
            std::max(std::sqrt(box.width / most_pixels * box.height), std::max(box.width, box.height) / longest_side)));
        image = reduced(pixels, box, factor);
    }

    /// In the picture's own pixels, and within the part.
    Box box_of(Area area) const {
        const auto x = [&](double at) { return part.x + std::clamp(rounded(at * factor), 0, part.width); };
        const auto y = [&](double at) { return part.y + std::clamp(rounded(at * factor), 0, part.height); };
        const int left = x(area.x.start), top = y(area.y.start);
        return {left, top, x(area.x.end()) - left, y(area.y.end()) - top};
    }
};

struct Choice {
    Grid grid;
    Finding finding;
    bool has_numbers;
};

bool is_sure(const std::optional<Choice>& choice) { return choice && choice->finding.is_sure(); }

/// The reading that fits best, of those of the grids. One that is also sure ends the search.
template <class Read>
std::optional<Choice> best_reading(const std::vector<Grid>& grids, bool of_numbers, Read read) {
    std::optional<Choice> best;
    for (const Grid& grid : grids) {
        std::optional<Finding> finding = read(grid);
        if (finding && (!best || finding->fit > best->finding.fit)) best = {grid, std::move(*finding), of_numbers};
        if (is_sure(best)) break;
    }
    return best;
}

/// Tiles may have no edges to find. If they fill the image, cutting it evenly will do.
void add_even_grid(const Image& image, Shape shape, std::vector<Grid>& grids) {
    const Grid grid = even_grid(image.all(), shape);
    const double oblong = std::abs(std::log(grid.cols.pitch / grid.rows.pitch));
    if (std::min(grid.cols.pitch, grid.rows.pitch) >= least_pitch && oblong < std::log(most_oblong))
        grids.push_back(grid);
}

std::optional<Choice> choose_numbers(const Image& image, std::vector<Grid> grids, std::optional<Shape> shape) {
    for (const Shape tried : shape ? std::vector{*shape} : std::vector<Shape>{{5, 5}, {4, 4}, {3, 3}})
        add_even_grid(image, tried, grids);
    return best_reading(grids, true, [&](const Grid& grid) { return read_numbers(image, grid); });
}

std::optional<Choice> choose_pieces(const Image& image, std::vector<Grid> grids, const PictureOptions& options) {
    // Any cells can be put together somehow, so without the whole picture only the clearest grids get a try.
    const double least_score =
        std::max(faintest_board, options.whole || grids.empty() ? 0 : 0.87 * grids.front().score);
    std::erase_if(grids, [&](const Grid& grid) { return grid.score < least_score; });
    // The work grows faster than the cells, so a large board gets few tries.
    constexpr int most_cells = 300;
    int cells = 0;
    const auto too_many = [&](const Grid& grid) { return (cells += grid.shape().cells()) > most_cells; };
    grids.erase(std::ranges::find_if(grids, too_many), grids.end());
    if (options.shape && options.crop) add_even_grid(image, *options.shape, grids);
    if (!options.whole) return best_reading(grids, false, [&](const Grid& grid) { return assemble({image, grid}); });

    const View whole(*options.whole, {0, 0, options.whole->width, options.whole->height});
    return best_reading(grids, false, [&](const Grid& grid) { return match_to_whole({image, grid}, whole.image); });
}

Choice choose(const Image& image, const std::vector<Grid>& grids, const PictureOptions& options) {
    const std::optional<Choice> numbers = choose_numbers(image, grids, options.shape);
    if (is_sure(numbers)) return *numbers;
    const std::optional<Choice> pieces = choose_pieces(image, grids, options);
    if (numbers && !is_sure(pieces)) return *numbers;
    if (pieces) return *pieces;
    throw Error("no " + (options.shape ? shape_name(*options.shape) + " " : "") + "board " +
                (options.whole ? "with pieces of the whole picture " : "") + "was found in the picture");
}

}  // namespace

void check_picture_size(std::int64_t width, std::int64_t height) {
    const std::string size = "the picture is " + to_string(width) + " by " + to_string(height) + " pixels";
    if (width < 1 || height < 1) throw Error(size + ", and so is empty");
    if (width > max_pixels / height) throw Error(size + ", over the limit of 64 million");
}

Reading read_picture(const Pixels& pixels, const PictureOptions& options) {
    check_pixels(pixels);
    check_options(pixels, options);
    View view(pixels, options.crop.value_or(Box{0, 0, pixels.width, pixels.height}));
    std::vector<Grid> grids = find_grids(view.image, options.shape);
    // A small board on a large screen gets a closer look.
    if (view.factor > 1 && !grids.empty() && grids.front().cols.pitch < 60) {
        const Grid& found = grids.front();
        View closer(pixels, view.box_of(found.all().inset(-1.5 / std::min(found.rows.count, found.cols.count))));
        if (closer.factor < view.factor) {
            view = std::move(closer);
            grids = find_grids(view.image, options.shape);
        }
    }
    const Choice choice = choose(view.image, grids, options);
    Reading reading{choice.finding.puzzle, choice.has_numbers, view.box_of(choice.grid.all())};
    for (int cell = 0; cell < choice.grid.shape().cells(); ++cell) {
        reading.cells.push_back(view.box_of(choice.grid.tile(cell)));
        if (choice.finding.in_doubt[cell]) reading.doubtful.push_back(cell);
    }
    return reading;
}

}  // namespace taquin
