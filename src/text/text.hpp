#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "taquin/board.hpp"

namespace taquin::notation {

inline constexpr std::string_view all_digits = "0123456789";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_letter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool continues_character(char c) { return (c & 0xC0) == 0x80; }
constexpr bool is_quote(char c) { return c == '"' || c == '\'' || c == '`'; }
constexpr bool is_opener(char c) { return c == '[' || c == '(' || c == '{'; }
constexpr bool is_closer(char c) { return c == ']' || c == ')' || c == '}'; }
constexpr bool contains(std::string_view text, char c) { return text.find(c) != std::string_view::npos; }

constexpr std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

bool equal_ignoring_case(std::string_view a, std::string_view b);

/// Removes the digits at the front and gives their value, or the largest int if that is less.
int take_number(std::string_view& text);

/// Spells full-width forms, odd spaces, dashes, curly quotes and box drawing in ASCII. The result may point into
/// `storage`.
std::string_view fold(std::string_view text, std::string& storage);

// Parts of messages.

std::string hex_byte(char byte);
/// Input in quotes, shortened and safe to print on a terminal.
std::string excerpt(std::string_view text, std::size_t longest = 32);
std::string at_line(std::size_t line, std::string_view cause);
std::string size_text(Shape shape);
/// "1 cell", "2 cells".
std::string counted(std::size_t count, std::string_view noun);

inline constexpr const char* too_many_cells = "a board has at most 1,000,000 cells";

}  // namespace taquin::notation
