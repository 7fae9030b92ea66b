#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "taquin/error.hpp"
#include "taquin/notation.hpp"

// Text from outside may be any bytes, and of any length.
namespace taquin::cli {

inline constexpr std::size_t longest_message = 600;
/// For one that may end with a picture's reading: room for its largest board, and the goal.
inline constexpr std::size_t longest_reading = 2600;

/// For messages: a word of the command line, in quotes; and the name of a file.
inline std::string shown_word(std::string_view word) { return '"' + printable(word, 48) + '"'; }
inline std::string shown_path(std::string_view path) { return printable(path, 200); }

/// The error's sentence, with the flag of its field.
inline std::string worded(const Error& error) {
    return error.field() == Error::Field::none ? error.what() : error.worded("--" + std::string(name(error.field())));
}

}  // namespace taquin::cli
