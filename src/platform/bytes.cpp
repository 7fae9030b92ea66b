#include <cmath>
#include <locale>
#include <sstream>

#include "taquin/error.hpp"
#include "taquin/solver.hpp"

namespace taquin {

std::uint64_t parse_bytes(std::string_view text) {
    constexpr std::string_view prefixes = "kmgt";
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double bytes = 0;
    const bool is_number = static_cast<bool>(stream >> bytes);
    std::string unit;
    for (char letter = 0; stream >> letter;) unit += std::tolower(letter, std::locale::classic());
    if (const auto power = prefixes.find(unit[0]); power != std::string_view::npos) {
        bytes = std::ldexp(bytes, 10 * static_cast<int>(power + 1));
        unit.erase(0, unit[1] == 'i' ? 2 : 1);
    }
    if (is_number && (unit.empty() || unit == "b") && bytes >= 0 && bytes < 0x1p62)
        return static_cast<std::uint64_t>(bytes);
    throw Error("it must be an amount of memory, such as 512M or 4G");
}

}  // namespace taquin
