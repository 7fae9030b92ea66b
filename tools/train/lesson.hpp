#pragma once

#include <vector>

#include "nets/layout.hpp"

namespace taquin::learned {

struct Example {
    Tiles tiles;
    /// What the net should say: the moves that the board needs beyond those that `step_score` counts.
    float excess;
    /// The boards of one depth competed for a place in the beam.
    int depth;
};

/// A few depths of a beam's tree, in depth-first order, so that most boards are a move or two from the one before.
struct Lesson {
    const Layout* layout;
    std::vector<Example> examples;
};

}  // namespace taquin::learned
