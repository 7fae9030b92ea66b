#pragma once

#include <cstddef>
#include <string_view>

#include "notation/record.hpp"

namespace taquin::notation {

inline constexpr std::size_t max_json_depth = 8;

/// Fills `record` from the text of one JSON object that starts on `line`. Throws Fault.
void parse_object(std::string_view text, std::size_t line, Record& record);

}  // namespace taquin::notation
