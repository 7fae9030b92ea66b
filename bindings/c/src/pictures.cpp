#include "handles.hpp"
#include "taquin/picture.hpp"

using namespace taquin;
using namespace taquin::c;

namespace {

Pixels to_pixels(const taquin_pixels& given) {
    return {given.width, given.height, given.channels, {required(given.bytes, "the bytes"), given.count}, given.stride};
}

taquin_box plain(Box box) { return {box.x, box.y, box.width, box.height}; }

/// A reading, and what its pointers lead to.
class OwnedReading : public taquin_reading {
public:
    explicit OwnedReading(Reading reading)
        : taquin_reading{.has_numbers = reading.has_numbers, .grid = plain(reading.grid)},
          board_{reading.puzzle.board()},
          doubtful_(std::move(reading.doubtful)) {
        if (!reading.has_numbers) board_.goal = std::make_shared<taquin_board>(taquin_board{reading.puzzle.goal()});
        std::ranges::transform(reading.cells, std::back_inserter(cells_), plain);
        board = &board_;
        cells = cells_.data();
        doubtful = doubtful_.data();
        doubtful_count = doubtful_.size();
    }

private:
    taquin_board board_;
    std::vector<taquin_box> cells_;
    std::vector<int> doubtful_;
};

}  // namespace

taquin_status taquin_read_picture(const taquin_pixels* pixels, const taquin_picture_options* options,
                                  taquin_reading** reading, taquin_error* error) {
    return produce(reading, error, [&] {
        const auto given = read_options(options, offsetof(taquin_picture_options, crop) + sizeof(taquin_box));
        PictureOptions asked;
        if (given.whole != nullptr) asked.whole = to_pixels(*given.whole);
        if (given.rows != 0 || given.cols != 0) asked.shape = {given.rows, given.cols};
        if (const Box crop{given.crop.x, given.crop.y, given.crop.width, given.crop.height}; crop != Box{})
            asked.crop = crop;
        return new OwnedReading(read_picture(to_pixels(*required(pixels, "the pixels")), asked));
    });
}

void taquin_reading_free(taquin_reading* reading) { delete static_cast<OwnedReading*>(reading); }
