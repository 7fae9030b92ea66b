// Bytes alone would never make a board, so they choose what is drawn, and how it is cropped.

#include "fuzz.hpp"
#include "support/screenshots.hpp"

using namespace taquin;
using namespace taquin::testing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Input input(data, size);
    const Shape shape{2 + input.choose(2), 2 + input.choose(2)};
    const Scene scene{8 + input.choose(24), input.choose(5), input.choose(9), input.choose(9)};
    const auto colour = [&] { return Rgb{1.0 * input.choose(256), 1.0 * input.choose(256), 1.0 * input.choose(256)}; };
    const Canvas shot = scene.draw(goal_board(shape), [&](Label label) {
        const int kind = input.choose(3), place = label - 1 + input.choose(3);
        if (kind == 0) return piece(waves, shape, place);
        const Rgb face = colour();
        return kind == 1 ? numbered(place + 1, face, colour()) : plain(face);
    });

    PictureOptions options;
    if (input.choose(2) == 1) options.shape = {input.choose(5), input.choose(5)};
    if (input.choose(2) == 1)
        options.crop = {input.choose(20) - 1, input.choose(20) - 1, input.choose(99), input.choose(99)};
    const Canvas whole = Canvas{input.choose(60), input.choose(60)}.paint(waves);
    if (whole.width > 0) options.whole = whole.pixels();

    const auto reading = unless_refused([&] { return read_picture(shot.pixels(), options); });
    if (!reading) return 0;
    const Shape found = reading->puzzle.shape();
    expect(found == options.shape.value_or(found), "a size is obeyed");
    expect(std::ssize(reading->cells) == found.cells(), "each cell has a box");
    for (const Box& box : reading->cells) {
        expect(box.x >= 0 && box.y >= 0 && box.x + box.width <= shot.width && box.y + box.height <= shot.height,
               "a cell lies in the picture");
    }
    for (const int cell : reading->doubtful) expect(cell >= 0 && cell < found.cells(), "a doubt names a cell");
    return 0;
}
