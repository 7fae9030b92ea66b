#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Text from outside may be any bytes, and of any length.
namespace taquin::cli {

inline constexpr std::size_t longest_message = 600;

/// The size of the multi-byte UTF-8 character that `text` starts with, or zero if it starts with none.
std::size_t character_size(std::string_view text);

/// Safe on a terminal: control characters and broken UTF-8 become \xNN. Past `longest` bytes, the middle is left out.
std::string printable(std::string_view text, std::size_t longest);

/// For messages: a word of the command line, in quotes; and the name of a file.
inline std::string shown_word(std::string_view word) { return '"' + printable(word, 48) + '"'; }
inline std::string shown_path(std::string_view path) { return printable(path, 200); }

}  // namespace taquin::cli
