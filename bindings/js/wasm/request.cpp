#include "request.hpp"

#include <charconv>
#include <cmath>
#include <cstring>

namespace taquin::wasm {
namespace {

std::string_view take_field(std::string_view& bytes) {
    std::uint32_t size = 0;
    std::memcpy(&size, bytes.data(), sizeof size);
    const std::string_view field = bytes.substr(sizeof size, size);
    bytes.remove_prefix(sizeof size + size);
    return field;
}

}  // namespace

std::optional<std::string_view> Request::text(std::string_view name) const {
    for (std::string_view rest = bytes_; !rest.empty();) {
        const std::string_view key = take_field(rest);
        const std::string_view value = take_field(rest);
        if (key == name) return value;
    }
    return {};
}

std::optional<std::uint64_t> Request::number(std::string_view name) const {
    const std::optional<std::string_view> digits = text(name);
    if (!digits) return {};
    std::uint64_t value = 0;
    std::from_chars(digits->data(), digits->data() + digits->size(), value);
    return value;
}

std::vector<Label> Request::labels(std::string_view name) const {
    const std::string_view bytes = text(name).value();
    std::vector<Label> labels(bytes.size() / sizeof(Label));
    std::memcpy(labels.data(), bytes.data(), bytes.size());
    return labels;
}

Entry Request::entry() const {
    if (!text("square")) return board_options().read(text("board").value());
    std::vector<Label> cells = labels("square");
    const auto side = static_cast<int>(std::sqrt(cells.size()));
    return {.puzzle = Puzzle(Board({side, side}, std::move(cells)))};
}

Limits Request::limits() const {
    Limits limits{.nodes = number("nodes"), .optimal = flag("optimal")};
    if (const auto time = number("microseconds")) limits.time = Seconds(1e-6 * static_cast<double>(*time));
    return limits;
}

}  // namespace taquin::wasm
