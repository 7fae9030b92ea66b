#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "text/record.hpp"

namespace taquin::notation {

inline constexpr std::size_t max_json_depth = 8;

/// The values of one JSON object that starts on `line`. They lie in `storage`, whose memory serves again. Throws Fault.
std::span<const Value> parse_object(std::string_view text, std::size_t line, std::vector<Value>& storage);

}  // namespace taquin::notation
