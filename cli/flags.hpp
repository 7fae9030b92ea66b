#pragma once

#include <string_view>

#include "arguments.hpp"

namespace taquin::cli {

struct Flag {
    std::string_view name;
    /// What the help calls its value; empty if it takes none.
    std::string_view value;
    /// The heading that it stands under in the help.
    std::string_view group;
    std::string_view help;
    void (*store)(Arguments&, std::string_view value);
};

/// `name` must be that of a flag.
const Flag& find_flag(std::string_view name);

}  // namespace taquin::cli
