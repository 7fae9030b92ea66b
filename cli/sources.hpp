#pragma once

#include <optional>
#include <string>
#include <vector>

#include "taquin/reader.hpp"

namespace taquin::cli {

/// Where some of the input comes from.
struct Source {
    /// A path, "-", or the boards themselves.
    std::string word;
    bool is_file = false;
    /// Set instead, if two operands made one pair.
    std::optional<Puzzle> pair;
};

/// Each operand is a file if one of that name exists, else a board; but the cells of one board are that board.
std::vector<Source> find_sources(const std::vector<std::string>& operands, const ReadOptions& options);

}  // namespace taquin::cli
