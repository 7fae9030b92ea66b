#pragma once

#include <functional>
#include <optional>

#include "puzzle/position.hpp"

namespace taquin {

/// Solves a position, or gives nothing if its budget ends.
using Fill = std::function<std::optional<Path>(const Position&)>;

/// Completes a path that leaves some tiles misplaced. Each group of them is set right, by `fill`, at the moment when it
/// is closest together with the blank: that is far cheaper than going back for it.
std::optional<Path> mend(const Position& position, const Path& path, const Fill& fill);

}  // namespace taquin
