#pragma once

// The man page and the shells' completions, made from the tables that the command itself parses with.

#include <string>

namespace taquin::cli {

std::string man_page();
std::string bash_completion();
std::string zsh_completion();

}  // namespace taquin::cli
