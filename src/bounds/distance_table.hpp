#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "platform/budget.hpp"
#include "platform/pages.hpp"
#include "puzzle/position.hpp"

namespace taquin {

inline constexpr int max_distance_table_cells = 10;

/// The distance of every solvable position of a small shape, a byte each.
class DistanceTable {
public:
    static std::uint64_t bytes(Shape shape);
    /// Nothing if the budget ends first.
    static std::optional<Pages> build(Shape shape, int home, Metric metric, Budget& budget);

    DistanceTable(Shape shape, Metric metric, std::shared_ptr<const Pages> distances);

    int distance(const Position& position) const;
    Path shortest_path(const Position& position) const;

private:
    Shape shape_;
    Metric metric_;
    std::shared_ptr<const Pages> distances_;
};

}  // namespace taquin
