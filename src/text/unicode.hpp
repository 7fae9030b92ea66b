#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace taquin::notation {

struct Character {
    char32_t code = 0;
    std::size_t bytes = 1;
};

/// The code of a byte that starts no character.
inline constexpr char32_t broken = 0x110000;

/// `text` is UTF-8, and not empty.
Character first_character(std::string_view text);

/// Turns bytes that arrive in pieces into UTF-8. RapidJSON tells their encoding and converts them.
class Decoder {
public:
    void feed(std::string_view bytes, std::string& text);
    void finish(std::string& text);

private:
    /// Appends the whole characters at the front of the bytes to the text, and says how many bytes they were.
    std::size_t (*convert_)(std::string_view bytes, std::string& text) = nullptr;
    std::string pending_;
};

}  // namespace taquin::notation
