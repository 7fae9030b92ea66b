#pragma once

#include <cstdint>
#include <string>

namespace taquin {

/// As in "5.5 GiB of memory, but the limit is 4 GiB". The need is a decimal logarithm, since no number type holds all.
std::string shortage_text(double log_bytes, std::uint64_t limit);

}  // namespace taquin
