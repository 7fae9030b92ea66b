#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "commands.hpp"

namespace taquin::cli {

struct Call {
    const Command* command = nullptr;
    Arguments arguments;
};

/// Gives nothing if the words asked for help or the version, which it then has written. Throws Error for bad usage.
std::optional<Call> parse_command_line(std::span<const Command> commands, std::vector<std::string> words,
                                       Console& console);

}  // namespace taquin::cli
