#pragma once

#include <map>
#include <memory>
#include <vector>

#include "bounds/patterns/partitions.hpp"

namespace taquin::tools {

/// A cheap guess at a group's mean gain over the Manhattan distance: the sum of what its single tiles, pairs and
/// triples each add, measured on tables of their own.
class GainModel {
public:
    GainModel(Shape shape, int home);

    double gain(CellMask group);

private:
    double measure(CellMask group);
    double added(CellMask part);

    Shape shape_;
    int home_;
    std::vector<Position> boards_;
    std::map<int, std::shared_ptr<const GroupIndex>> indexes_;
    std::map<CellMask, double> added_;
    std::map<CellMask, double> gain_;
};

}  // namespace taquin::tools
