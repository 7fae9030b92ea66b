#include "request.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <string>

namespace taquin::wasm {
namespace {

constexpr Shape default_shape{4, 4};

std::string_view take_field(std::string_view& bytes) {
    std::uint32_t size = 0;
    std::memcpy(&size, bytes.data(), sizeof size);
    const std::string_view field = bytes.substr(sizeof size, size);
    bytes.remove_prefix(sizeof size + size);
    return field;
}

void read_goal(std::string_view text, ReadOptions& options) {
    try {
        options.read_goal(text);
    } catch (const Error& error) {
        // Without a digit it was meant as a name, and this error lists those.
        if (std::ranges::none_of(text, [](char letter) { return letter >= '0' && letter <= '9'; })) parse_goal(text);
        throw Error(std::string("the goal: ") + error.what(), error.kind());
    }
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

ReadOptions Request::read_options() const {
    ReadOptions options;
    if (const auto size = text("size")) options.shape = parse_shape(*size);
    if (const auto blank = text("blank")) options.read_blank(*blank);
    if (const auto goal = text("goal")) read_goal(*goal, options);
    return options;
}

Entry Request::entry() const { return parse_entry(text("board").value(), read_options()); }

Metric Request::metric(std::optional<Metric> own) const {
    const std::optional<std::string_view> asked = text("metric");
    return asked ? parse_metric(*asked) : own.value_or(Metric::single);
}

Board Request::goal() const {
    const ReadOptions options = read_options();
    if (const Board* board = std::get_if<Board>(&options.goal)) return *board;
    const Shape shape = options.shape.value_or(default_shape);
    const Label blank = options.blank == largest_label ? shape.cells() - 1 : options.blank.value_or(0);
    return goal_board(shape, std::get<Goal>(options.goal), blank);
}

Limits Request::limits() const {
    Limits limits{.nodes = number("nodes"), .optimal = flag("optimal")};
    if (const auto time = number("microseconds")) limits.time = Seconds(1e-6 * static_cast<double>(*time));
    return limits;
}

}  // namespace taquin::wasm
