#pragma once

#include <type_traits>

#include "bounds/manhattan.hpp"
#include "bounds/misplaced.hpp"
#include "bounds/walking.hpp"
#include "taquin/solver.hpp"

namespace taquin {

/// Calls `visit(heuristic, std::type_identity<B>)` for each Bound that users can name.
template <class Visit>
void for_each_bound(Visit visit) {
    visit(Heuristic::manhattan, std::type_identity<ManhattanDistance>{});
    visit(Heuristic::misplaced, std::type_identity<MisplacedTiles>{});
    visit(Heuristic::walking, std::type_identity<WalkingDistance>{});
}

}  // namespace taquin
