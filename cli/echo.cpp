#include "echo.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace taquin::cli {
namespace {

/// Beside those of ASCII and Latin-1, the ones that break lines or reorder text.
bool is_control(std::string_view character) {
    const auto within = [&](std::string_view first, std::string_view last) {
        return character >= first && character <= last;
    };
    return character < " " || within("\x7f", "\xc2\x9f") || within("\xe2\x80\xa8", "\xe2\x80\xaf") ||
           within("\xe2\x81\xa6", "\xe2\x81\xa9");
}

}  // namespace

std::size_t character_size(std::string_view text) {
    const auto byte = [&](std::size_t i) { return i < text.size() ? static_cast<unsigned char>(text[i]) : 0; };
    const int lead = byte(0);
    if (lead < 0xC2 || lead > 0xF4) return 0;
    // The second byte's range rules out overlong forms, surrogates and what lies past U+10FFFF.
    const int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    const int most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    if (byte(1) < least || byte(1) > most) return 0;
    const std::size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    for (std::size_t i = 2; i < size; ++i) {
        if ((byte(i) & 0xC0) != 0x80) return 0;
    }
    return size;
}

std::string printable(std::string_view text, std::size_t longest) {
    std::string shown;
    while (!text.empty()) {
        const std::size_t size = (text[0] & 0x80) == 0 ? 1 : character_size(text);
        const std::string_view character = text.substr(0, std::max<std::size_t>(size, 1));
        if (size > 0 && !is_control(character)) {
            shown += character;
        } else {
            for (const char byte : character) shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
        }
        text.remove_prefix(character.size());
    }
    if (shown.size() <= longest) return shown;
    const auto character_start = [&](std::size_t place) {
        while ((shown[place] & 0xC0) == 0x80) --place;
        return place;
    };
    return shown.substr(0, character_start(longest / 2)) + "..." +
           shown.substr(character_start(shown.size() - longest / 2));
}

}  // namespace taquin::cli
