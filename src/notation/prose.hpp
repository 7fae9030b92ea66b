#pragma once

#include <string_view>

namespace taquin::notation {

// Lines that hold no cells. Both take text that is folded to ASCII and trimmed.

/// Starts with a word of two or more letters, and holds at most one number, which is no packed board.
bool is_title(std::string_view text);

/// A border drawn across, a code fence, or a remark after //.
bool is_decoration(std::string_view text);

}  // namespace taquin::notation
