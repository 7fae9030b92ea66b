#pragma once

#include <optional>

#include "vision/verdict.hpp"

namespace taquin::vision {

/// Gives each piece the place in the whole picture that it looks like. Nothing if they are not its pieces.
std::optional<Finding> match_to_whole(const Pieces& pieces, const Image& whole);

}  // namespace taquin::vision
