#include "text/text.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

#include "taquin/notation.hpp"
#include "text/unicode.hpp"

namespace taquin::notation {
namespace {

/// Zero if there is none.
char ascii_twin(char32_t code) {
    const auto among = [code](std::u32string_view set) { return set.find(code) != std::u32string_view::npos; };
    if (code >= 0xFF01 && code <= 0xFF5E) return static_cast<char>(code - 0xFF01 + '!');
    if (code >= 0x2500 && code <= 0x257F) return among(U"\u2502\u2503\u2506\u2507\u250A\u250B\u2551") ? '|' : '-';
    if ((code >= 0x2000 && code <= 0x200F) || among(U"\u00A0\u202F\u205F\u2060\u3000\uFE0F\uFEFF")) return ' ';
    if (among(U"\u201C\u201D\u201E")) return '"';
    if (among(U"\u2018\u2019")) return '\'';
    if (among(U"\u2013\u2014\u2212")) return '-';
    if (code == 0x3001) return ',';
    if (code == 0x00D7) return 'x';
    return 0;
}

bool is_printable(char32_t code) {
    const bool reorders_text = (code >= 0x2028 && code <= 0x202F) || (code >= 0x2066 && code <= 0x2069);
    return code >= 0x20 && (code < 0x7F || code > 0x9F) && code != 0xFFFD && code != broken && !reorders_text;
}

/// Moves the first character of `text` to `shown`, as \xNN if a terminal might act on it.
void show_character(std::string_view& text, std::string& shown) {
    const auto [code, bytes] = first_character(text);
    if (is_printable(code)) {
        shown += text.substr(0, bytes);
    } else {
        for (const char byte : text.substr(0, bytes)) shown += "\\x" + hex_byte(byte);
    }
    text.remove_prefix(bytes);
}

}  // namespace

bool equal_ignoring_case(std::string_view a, std::string_view b) { return std::ranges::equal(a, b, {}, lower, lower); }

int take_number(std::string_view& text) {
    std::int64_t value = 0;
    for (; !text.empty() && is_digit(text.front()); text.remove_prefix(1)) {
        value = std::min<std::int64_t>(value * 10 + (text.front() - '0'), std::numeric_limits<int>::max());
    }
    return static_cast<int>(value);
}

std::string_view fold(std::string_view text, std::string& storage) {
    // With no early exit, the compiler tests many bytes at once.
    char all = 0;
    for (const char c : text) all |= c;
    if (is_ascii(all)) return text;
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

std::string hex_byte(char byte) {
    constexpr std::string_view hex = "0123456789abcdef";
    return {hex[(byte >> 4) & 15], hex[byte & 15]};
}

std::string excerpt(std::string_view text, std::size_t longest) {
    std::string shown = "\"";
    while (!text.empty() && shown.size() <= longest) show_character(text, shown);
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

std::string taquin::printable(std::string_view text, std::size_t longest) {
    std::string shown;
    while (!text.empty()) notation::show_character(text, shown);
    if (shown.size() <= longest) return shown;
    const auto character_start = [&](std::size_t place) {
        while (notation::continues_character(shown[place])) --place;
        return place;
    };
    return shown.substr(0, character_start(longest / 2)) + "..." +
           shown.substr(character_start(shown.size() - longest / 2));
}
