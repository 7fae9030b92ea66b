#pragma once

#include <vector>

#include "paths/displacement.hpp"
#include "paths/walk.hpp"

namespace taquin {

/// A height for each cell of a walk, which counts against a board whose blank stands there.
///
/// It changes nothing for a closed tour, but keeps a short-sighted search out of two traps. It tilts against the flow
/// of the tiles, which would carry the blank into a corner. And it rises where the blank has been, because a patch
/// that is sorted within itself is a pit.
class PotentialField {
public:
    /// `tilt` is the share of the flow that it cancels, and `rise` what a visit adds to a cell.
    PotentialField(const Walk& walk, const DisplacementCost& cost, double tilt, int rise);

    int height(int cell) const { return heights_[cell]; }
    void raise(int cell) { heights_[cell] += rise_; }

private:
    std::vector<int> heights_;
    int rise_;
};

}  // namespace taquin
