#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "arguments.hpp"

// The values of flags. Each parser ignores letter case, and throws an Error that says what it takes.
namespace taquin::cli {

std::string lower_case(std::string_view text);

std::uint64_t parse_whole(std::string_view text, std::uint64_t least = 0,
                          std::uint64_t most = std::numeric_limits<std::uint64_t>::max());
Seconds parse_seconds(std::string_view text);
double parse_weight(std::string_view text);
/// "a,b, c", in lower case.
std::vector<std::string> parse_list(std::string_view text);
/// "512M", "1.5GiB", or a number of bytes.
std::uint64_t parse_memory(std::string_view text);
Pairs parse_pairs(std::string_view text);
Print parse_print(std::string_view text);
/// "20" or "20..30".
Distance parse_distance(std::string_view text);
/// "330,70,400,400": left, top, width and height.
Box parse_crop(std::string_view text);
/// "DLRU".
std::array<Move, 4> parse_order(std::string_view text);
/// "1,2,3/4,5,6/7,8".
std::vector<std::vector<Label>> parse_partition(std::string_view text);

}  // namespace taquin::cli
