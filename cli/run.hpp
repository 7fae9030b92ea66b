#pragma once

#include <span>
#include <string>
#include <vector>

#include "commands.hpp"

namespace taquin::cli {

/// Runs the command that `words` name, reports whatever goes wrong, and gives the exit code.
int run(std::span<const Command> commands, std::vector<std::string> words);

}  // namespace taquin::cli
