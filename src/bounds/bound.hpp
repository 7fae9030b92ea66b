#pragma once

#include <concepts>
#include <string_view>

#include "puzzle/position.hpp"

namespace taquin {

/// One tile's move into the blank. A tile is named by its goal cell.
struct Step {
    int tile;
    int from;
    int to;
};

/// All that a heuristic of the single-tile metric supplies. It is made once for a shape and home, and threads share it.
/// Its value is never more than the length of a shortest path, and is zero only at the goal.
template <class B>
concept Bound = std::constructible_from<B, Shape, int> &&
                requires(const B bound, const typename B::State state, const Position position, Step step) {
                    { B::name } -> std::convertible_to<std::string_view>;
                    { bound.start(position) } -> std::same_as<typename B::State>;
                    { bound.after(state, step) } -> std::same_as<typename B::State>;
                    { bound.value(state) } -> std::convertible_to<int>;
                };

}  // namespace taquin
