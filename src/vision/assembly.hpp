#pragma once

#include <optional>

#include "vision/verdict.hpp"

namespace taquin::vision {

/// Puts the pieces together by their edges. Nothing if no cell looks blank.
std::optional<Finding> assemble(const Pieces& pieces);

}  // namespace taquin::vision
