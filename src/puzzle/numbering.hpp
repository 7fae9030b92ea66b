#pragma once

#include <cstdint>

#include "puzzle/parity.hpp"
#include "puzzle/permutation.hpp"
#include "puzzle/position.hpp"

namespace taquin {

/// Numbers the solvable positions without gaps: the goal is 0, and those with the blank at home come first.
/// Seeded boards depend on it: the numbers may never change.
class Numbering {
public:
    static constexpr bool covers(Shape shape) { return is_line(shape) || shape.cells() <= max_permutation_items; }

    Numbering(Shape shape, int home)
        : shape_(shape), home_(home), orders_(is_line(shape) ? 1 : factorials[shape.cells() - 1] / 2) {}

    std::uint64_t count(bool blank_home = false) const { return blank_home ? orders_ : orders_ * shape_.cells(); }

    std::uint64_t number(const Position& position) const;
    Position position(std::uint64_t number) const;

private:
    Shape shape_;
    int home_;
    /// How many orders of the tiles are solvable with the blank on any one cell.
    std::uint64_t orders_;
};

}  // namespace taquin
