#pragma once

#include <span>
#include <string>

#include "commands.hpp"

// The help is written here, because CLI11 lays it out differently from release to release.

namespace taquin::cli {

std::string overview_help(std::span<const Command> commands);
std::string command_help(const Command& command);

}  // namespace taquin::cli
