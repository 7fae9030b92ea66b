#include "paths/potential_field.hpp"

namespace taquin {

namespace {

/// By cell: how much higher the next cell down and the next to the right should be. 0 where there is none.
struct Slopes {
    explicit Slopes(Shape size) : shape(size), down(size.cells()), right(size.cells()) {}

    Shape shape;
    std::vector<float> down;
    std::vector<float> right;
};

/// The slopes between blocks of 2x2 cells.
Slopes coarser(const Slopes& fine) {
    const auto [rows, cols] = fine.shape;
    Slopes coarse({(rows + 1) / 2, (cols + 1) / 2});
    const auto span = [](const float* slope, int stride) {
        return slope[0] / 2 + slope[stride] + slope[2 * stride] / 2;
    };
    for (int block = 0, row = 0; row < rows; row += 2) {
        for (int col = 0; col < cols; col += 2, ++block) {
            const float* const down = &fine.down[row * cols + col];
            const float* const right = &fine.right[row * cols + col];
            if (row + 2 < rows)
                coarse.down[block] = (span(down, cols) + span(col + 1 < cols ? down + 1 : down, cols)) / 2;
            if (col + 2 < cols)
                coarse.right[block] = (span(right, 1) + span(row + 1 < rows ? right + cols : right, 1)) / 2;
        }
    }
    return coarse;
}

/// Moves each height to the mean of what its neighbours ask for.
void relax(const Slopes& slopes, std::vector<float>& heights) {
    const auto [rows, cols] = slopes.shape;
    for (int cell = 0, row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col, ++cell) {
            float sum = 0;
            float count = 0;
            const auto ask = [&](float height) {
                sum += height;
                ++count;
            };
            if (row > 0) ask(heights[cell - cols] + slopes.down[cell - cols]);
            if (row + 1 < rows) ask(heights[cell + cols] - slopes.down[cell]);
            if (col + 1 < cols) ask(heights[cell + 1] - slopes.right[cell]);
            if (col > 0) ask(heights[cell - 1] + slopes.right[cell - 1]);
            heights[cell] = sum * (1 / count);
        }
    }
}

/// The heights that fit the slopes about best, by least squares: first on blocks, then on cells.
std::vector<float> fit_heights(const Slopes& slopes) {
    const auto [rows, cols] = slopes.shape;
    std::vector<float> heights(slopes.shape.cells());
    if (heights.size() == 1) return heights;
    const Slopes coarse = coarser(slopes);
    const std::vector<float> blocks = fit_heights(coarse);
    for (int cell = 0, row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col, ++cell) {
            const float lower = row % 2 == 0 ? -slopes.down[cell] : slopes.down[cell - cols];
            const float farther = col % 2 == 0 ? -slopes.right[cell] : slopes.right[cell - 1];
            heights[cell] = blocks[cell_of(coarse.shape, {row / 2, col / 2})] + (lower + farther) / 2;
        }
    }
    constexpr int relaxations = 3;
    for (int done = 0; done < relaxations; ++done) relax(slopes, heights);
    return heights;
}

/// The slopes at which the blank would cross each edge as gladly one way as the other.
Slopes balancing_slopes(const Walk& walk, const DisplacementCost& cost) {
    Slopes slopes(walk.shape());
    for (int near = 0; near < walk.cells(); ++near) {
        if (walk.is_wall(near)) continue;
        const auto slope = [&](Move move) {
            const int far = near + walk.offset(move);
            if (walk.is_wall(far)) return 0.0F;
            const int there = cost.change(walk, {move, walk.tile_on(far), far, near});
            const int back = cost.change(walk, {opposite(move), walk.tile_on(near), near, far});
            return static_cast<float>(back - there) / 2;
        };
        const int cell = cell_of(walk.shape(), walk.point(near));
        slopes.down[cell] = slope(Move::down);
        slopes.right[cell] = slope(Move::right);
    }
    return slopes;
}

}  // namespace

PotentialField::PotentialField(const Walk& walk, const DisplacementCost& cost, double tilt, int rise)
    : heights_(walk.cells()), rise_(rise) {
    const std::vector<float> level = fit_heights(balancing_slopes(walk, cost));
    for (int cell = 0; cell < walk.cells(); ++cell) {
        if (walk.is_wall(cell)) continue;
        heights_[cell] = static_cast<int>(tilt * level[cell_of(walk.shape(), walk.point(cell))]);
    }
}

}  // namespace taquin
