#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arguments.hpp"

namespace taquin::cli {

/// Where some of the input comes from.
struct Source {
    /// A path, "-", or the boards themselves.
    std::string word;
    bool is_file = false;
    /// Set instead, for a scramble, or if two operands made one pair.
    std::optional<Entry> entry;
};

/// Each operand is a file if one of that name exists, else a board; but the cells of one board are that board.
std::vector<Source> find_sources(const Arguments& arguments, const ReadOptions& options);

}  // namespace taquin::cli
