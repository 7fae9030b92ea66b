#pragma once

#include <optional>
#include <string>
#include <vector>

#include "paths/region.hpp"
#include "taquin/stages.hpp"

namespace taquin {

struct PlannedStage {
    std::string name;
    /// The part of the board that earlier stages have left.
    Region region;
    /// What it fills, counted from the region's corner. The last stage has no line, and fills the whole region.
    std::optional<Line> line;
};

/// No stage leaves less than 2x2, so parity alone decides whether the rest can be solved.
std::vector<PlannedStage> plan_stages(Shape shape, int home, StagePlan plan);

}  // namespace taquin
