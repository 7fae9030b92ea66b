#include "platform/shortage.hpp"

#include <array>
#include <cmath>

namespace taquin {

namespace {

std::string tenths_text(double tenths) {
    const auto whole = static_cast<int>(tenths);
    const std::string units = std::to_string(whole / 10);
    return whole % 10 == 0 ? units : units + '.' + std::to_string(whole % 10);
}

std::string size_text(double bytes, bool round_up) {
    constexpr std::array units{" bytes", " KiB", " MiB", " GiB", " TiB", " PiB", " EiB"};
    std::size_t unit = 0;
    for (; bytes >= 1024 && unit + 1 < units.size(); ++unit) bytes /= 1024;
    return tenths_text(round_up ? std::ceil(10 * bytes) : std::floor(10 * bytes)) + units[unit];
}

std::string need_text(double log_bytes) {
    if (log_bytes < 21) return size_text(std::pow(10, log_bytes), true);
    const auto exponent = static_cast<int>(log_bytes);
    return tenths_text(std::floor(std::pow(10, log_bytes - exponent + 1))) + "e" + std::to_string(exponent) + " bytes";
}

}  // namespace

std::string shortage_text(double log_bytes, std::uint64_t limit) {
    return need_text(log_bytes) + " of memory, but the limit is " + size_text(static_cast<double>(limit), false);
}

}  // namespace taquin
