#pragma once

#include "bounds/bound.hpp"

namespace taquin {

/// Every tile needs a move for each row and each column between it and its goal cell.
class ManhattanDistance {
public:
    static constexpr std::string_view name = "manhattan";
    using State = int;

    ManhattanDistance(Shape shape, int /*home*/) : shape_(shape) {}

    static State start(const Position& position) { return manhattan_distance(position); }

    State after(State distance, Step step) const {
        return distance + cell_distance(shape_, step.to, step.tile) - cell_distance(shape_, step.from, step.tile);
    }

    static int value(State distance) { return distance; }

private:
    Shape shape_;
};

}  // namespace taquin
