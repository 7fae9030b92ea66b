#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "taquin/picture.hpp"

namespace taquin::cli {

/// Whether a file that starts so is a PNG, JPEG or WebP.
bool is_picture(std::string_view start);
/// Whether that takes more of the file to tell.
bool may_become_picture(std::string_view start);

struct Decoded {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba;

    Pixels pixels() const { return {width, height, 4, rgba}; }
};

/// Throws Error for a file that is no such picture, is cut or damaged, or has too many pixels.
Decoded decode(std::string_view file);

}  // namespace taquin::cli
