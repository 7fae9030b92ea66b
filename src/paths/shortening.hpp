#pragma once

#include "paths/beam.hpp"

namespace taquin {

/// Cuts a path into windows of `window` slides, and solves each again as a nearly solved board; a loop within a window
/// vanishes. The path keeps its effect and gets no longer. Returns false if the budget ends before the last window.
bool shorten(const Position& position, Path& path, int window, Effort effort, Budget& budget);

}  // namespace taquin
