#pragma once

#include "arguments.hpp"
#include "console.hpp"

namespace taquin::cli {

/// The limits of the command line, joined to Ctrl-C and to a line of progress on a terminal.
Limits watched_limits(const Arguments& arguments, Console& console);

}  // namespace taquin::cli
