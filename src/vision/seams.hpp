#pragma once

#include "vision/assignment.hpp"
#include "vision/pieces.hpp"

namespace taquin::vision {

/// What it costs to put two pieces side by side, in nats: below zero where they fit better than two taken by chance.
struct Seams {
    /// `(left, right)`.
    Costs across;
    /// `(upper, lower)`.
    Costs down;
};

Seams seams_of(const Pieces& pieces);

}  // namespace taquin::vision
