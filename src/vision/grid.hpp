#pragma once

#include <optional>
#include <vector>

#include "vision/comb.hpp"

namespace taquin::vision {

/// Of a cell's longer side to its shorter.
inline constexpr double most_oblong = 2.3;

struct Grid {
    Comb cols;
    Comb rows;
    /// How clearly its cells are outlined. It grows with their number and size.
    double score = 0;

    Shape shape() const { return {rows.count, cols.count}; }
    Area tile(int cell) const { return {cols.tile(cell % cols.count), rows.tile(cell / cols.count)}; }
    Area all() const { return {cols.all(), rows.all()}; }
};

/// With no gaps, and no score.
Grid even_grid(Area area, Shape shape);

/// The few likeliest rectangles of outlined cells, best first. What the cells show decides among them.
std::vector<Grid> find_grids(const Image& image, std::optional<Shape> shape);

}  // namespace taquin::vision
