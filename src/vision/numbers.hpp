#pragma once

#include <optional>

#include "vision/verdict.hpp"

namespace taquin::vision {

/// Gives each number to one tile. Nothing if the tiles show no numbers. The fit grows with those that read as theirs.
std::optional<Finding> read_numbers(const Image& image, const Grid& grid);

}  // namespace taquin::vision
