// The calls of the module that reads pictures.

#include "../request.hpp"

namespace taquin::wasm {
namespace {

int whole_number(const Request& request, const std::string& name) {
    return static_cast<int>(request.number(name).value());
}

std::optional<Pixels> pixels_of(const Request& request, const std::string& name) {
    const std::optional<std::string_view> bytes = request.text(name);
    if (!bytes) return {};
    return Pixels{whole_number(request, name + ".width"),
                  whole_number(request, name + ".height"),
                  whole_number(request, name + ".channels"),
                  {reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size()}};
}

void append_box(std::string& out, Box box) {
    JsonLine(out).number("x", box.x).number("y", box.y).number("width", box.width).number("height", box.height).close();
}

}  // namespace

std::string dispatch(const Request& request) {
    PictureOptions options{.whole = pixels_of(request, "whole")};
    if (const auto size = request.text("size")) options.shape = parse_shape(*size);
    if (request.text("crop.x")) {
        options.crop = {whole_number(request, "crop.x"), whole_number(request, "crop.y"),
                        whole_number(request, "crop.width"), whole_number(request, "crop.height")};
    }
    const Reading reading = read_picture(pixels_of(request, "pixels").value(), options);
    std::string out;
    JsonLine(out, reading.puzzle)
        .boolean("has_numbers", reading.has_numbers)
        .list("grid", std::span(&reading.grid, 1), append_box)
        .list("cells", reading.cells, append_box)
        .list("doubtful", reading.doubtful, [](std::string& to, int cell) { append_number(to, cell); })
        .close();
    return out;
}

}  // namespace taquin::wasm
