#include "values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "echo.hpp"
#include "taquin/error.hpp"

namespace taquin::cli {
namespace {

[[noreturn]] void refuse(std::string_view text, std::string_view wanted) {
    throw Error(fmt::format("{} is not {}", shown_word(text), wanted));
}

/// The pieces between separators, empty ones left out.
std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (end > start) pieces.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return pieces;
}

struct Quantity {
    double amount = 0;
    std::string unit;
};

std::optional<Quantity> parse_quantity(std::string_view text) {
    const std::string lower = lower_case(text);
    char* end = nullptr;
    const double amount = std::strtod(lower.c_str(), &end);
    if (end == lower.c_str() || !std::isfinite(amount) || amount < 0) return {};
    return Quantity{amount, end};
}

int parse_int(std::string_view text, int most) { return static_cast<int>(parse_whole(text, 0, most)); }

}  // namespace

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return lower;
}

std::uint64_t parse_whole(std::string_view text, std::uint64_t least, std::uint64_t most) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || value < least || value > most) {
        refuse(text, fmt::format("a whole number from {} to {}", least, most));
    }
    return value;
}

Seconds parse_seconds(std::string_view text) {
    constexpr double forever = 1e9;  // Much more would overflow a clock that counts nanoseconds.
    const auto quantity = parse_quantity(text);
    if (!quantity || !(quantity->unit.empty() || quantity->unit == "s")) {
        refuse(text, "a number of seconds, such as 0.5 or 60");
    }
    return Seconds{std::min(quantity->amount, forever)};
}

double parse_weight(std::string_view text) {
    const auto quantity = parse_quantity(text);
    if (!quantity || !quantity->unit.empty()) refuse(text, "a number, such as 1.5");
    return quantity->amount;
}

std::vector<std::string> parse_list(std::string_view text) {
    std::vector<std::string> items;
    for (const std::string_view item : split(text, ", \t\r\n")) items.push_back(lower_case(item));
    if (items.empty()) refuse(text, "a list of names");
    return items;
}

std::uint64_t parse_memory(std::string_view text) {
    const std::uint64_t bytes = parse_bytes(text);
    if (bytes == 0) refuse(text, "an amount of memory, such as 512M or 4G");
    return bytes;
}

Pairs parse_pairs(std::string_view text) {
    const std::string lower = lower_case(text);
    if (lower == "start-goal") return Pairs::start_goal;
    if (lower == "goal-start") return Pairs::goal_start;
    refuse(text, "start-goal or goal-start");
}

Print parse_print(std::string_view text) {
    const std::string lower = lower_case(text);
    if (lower == "length") return Print::length;
    if (lower == "moves") return Print::moves;
    if (lower == "scramble") return Print::scramble;
    refuse(text, "length, moves or scramble");
}

Distance parse_distance(std::string_view text) {
    constexpr int most = std::numeric_limits<int>::max();
    const std::size_t dots = text.find("..");
    const std::string_view first = text.substr(0, dots);
    const std::string_view last = dots == std::string_view::npos ? first : text.substr(dots + 2);
    for (const std::string_view end : {first, last}) {
        if (end.empty() || end.find_first_not_of("0123456789") != std::string_view::npos) {
            refuse(text, "a number of moves or a range, such as 20 or 20..30");
        }
    }
    const Distance distance{parse_int(first, most), parse_int(last, most)};
    if (distance.least > distance.most) refuse(text, "a range from the smaller number to the larger");
    return distance;
}

Box parse_crop(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ", ");
    if (parts.size() != 4) refuse(text, "X,Y,WIDTH,HEIGHT in pixels, such as 330,70,400,400");
    const auto pixels = [&](std::size_t part) { return parse_int(parts[part], max_pixels); };
    return {pixels(0), pixels(1), pixels(2), pixels(3)};
}

std::array<Move, 4> parse_order(std::string_view text) {
    constexpr std::string_view letters = "udlr";
    const std::string lower = lower_case(text);
    if (!std::is_permutation(lower.begin(), lower.end(), letters.begin(), letters.end())) {
        refuse(text, "an order of the letters U, D, L and R, each once");
    }
    std::array<Move, 4> order{};
    for (std::size_t i = 0; i < order.size(); ++i) order[i] = static_cast<Move>(letters.find(lower[i]));
    return order;
}

std::vector<std::vector<Label>> parse_partition(std::string_view text) {
    std::vector<std::vector<Label>> partition;
    for (const std::string_view group : split(text, "/")) {
        partition.emplace_back();
        for (const std::string_view tile : split(group, ", ")) partition.back().push_back(parse_int(tile, max_cells));
    }
    if (partition.empty()) refuse(text, "a list of groups, such as 1,2,3/4,5,6/7,8");
    return partition;
}

}  // namespace taquin::cli
