#pragma once

#include <vector>

#include "vision/image.hpp"

namespace taquin::vision {

/// `costs(column, row)`, square.
using Costs = Plane<double>;

/// A column for each row, and each column once.
struct Assignment {
    std::vector<int> columns;
    double cost = 0;
};

/// The Hungarian method.
Assignment cheapest_assignment(const Costs& costs);

/// The cheapest assignment, and then the cheapest that gives any one row any other column, if that adds under `reach`.
std::vector<Assignment> near_assignments(const Costs& costs, double reach);

}  // namespace taquin::vision
