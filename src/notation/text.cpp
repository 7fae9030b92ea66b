#include "notation/text.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

namespace taquin::notation {
namespace {

struct Character {
    char32_t code = 0;
    std::size_t bytes = 1;
};

constexpr char32_t invalid = 0xFFFD;

Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return {lead};
    const std::size_t bytes = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < bytes) return {invalid};
    char32_t code = lead & (0x7FU >> bytes);
    for (const char byte : text.substr(1, bytes - 1)) {
        if ((byte & 0xC0) != 0x80) return {invalid};
        code = code << 6 | (byte & 0x3F);
    }
    const char32_t least = bytes == 4 ? 0x10000 : bytes == 3 ? 0x800 : 0x80;
    if (code < least || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return {invalid};
    return {code, bytes};
}

/// Zero if there is none.
char ascii_twin(char32_t code) {
    const auto among = [code](std::u32string_view set) { return set.find(code) != std::u32string_view::npos; };
    if (code >= 0xFF01 && code <= 0xFF5E) return static_cast<char>(code - 0xFF01 + '!');
    if (code >= 0x2500 && code <= 0x257F) return among(U"\u2502\u2503\u2506\u2507\u250A\u250B\u2551") ? '|' : '-';
    if ((code >= 0x2000 && code <= 0x200F) || among(U"\u00A0\u202F\u205F\u2060\u3000\uFEFF")) return ' ';
    if (among(U"\u201C\u201D\u201E")) return '"';
    if (among(U"\u2018\u2019")) return '\'';
    if (code == 0x3001) return ',';
    if (code == 0x00D7) return 'x';
    return 0;
}

bool is_printable(char32_t code) {
    const bool reorders_text = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code >= 0x20 && (code < 0x7F || code > 0x9F) && code != invalid && !reorders_text;
}

}  // namespace

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) { return std::ranges::equal(a, b, {}, lower, lower); }

int take_number(std::string_view& text) {
    std::int64_t value = 0;
    for (; !text.empty() && is_digit(text.front()); text.remove_prefix(1)) {
        value = std::min<std::int64_t>(value * 10 + (text.front() - '0'), std::numeric_limits<int>::max());
    }
    return static_cast<int>(value);
}

std::string_view fold(std::string_view text, std::string& storage) {
    if (std::ranges::all_of(text, is_ascii)) return text;
    storage.clear();
    while (!text.empty()) {
        const auto [code, bytes] = first_character(text);
        if (const char twin = ascii_twin(code)) {
            storage += twin;
        } else {
            storage += text.substr(0, bytes);
        }
        text.remove_prefix(bytes);
    }
    return storage;
}

std::string excerpt(std::string_view text, std::size_t longest) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string shown = "\"";
    while (!text.empty() && shown.size() <= longest) {
        const auto [code, bytes] = first_character(text);
        for (const char byte : text.substr(0, bytes)) {
            if (is_printable(code)) {
                shown += byte;
            } else {
                shown += {'\\', 'x', hex[(byte >> 4) & 15], hex[byte & 15]};
            }
        }
        text.remove_prefix(bytes);
    }
    return shown + (text.empty() ? "\"" : "...\"");
}

std::string at_line(std::size_t line, std::string_view cause) {
    return "line " + std::to_string(line) + ": " + std::string(cause);
}

std::string size_text(Shape shape) { return std::to_string(shape.rows) + 'x' + std::to_string(shape.cols); }

std::string counted(std::size_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace taquin::notation
