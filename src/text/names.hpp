#pragma once

#include <span>
#include <string>
#include <string_view>

#include "taquin/error.hpp"
#include "text/text.hpp"

namespace taquin::notation {

/// The value whose name this is; `names` go in the order of the enumeration.
template <class Enum>
Enum parse_name(std::string_view text, std::span<const std::string_view> names, std::string_view kind) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (equal_ignoring_case(trim(text), names[i])) return static_cast<Enum>(i);
    }
    std::string message = excerpt(text) + " is no " + std::string(kind) + ": choose ";
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) message += i + 1 < names.size() ? ", " : " or ";
        message += names[i];
    }
    throw Error(message);
}

}  // namespace taquin::notation
