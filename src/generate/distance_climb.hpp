#pragma once

#include <functional>
#include <map>

#include "generate/distance_walk.hpp"
#include "puzzle/random.hpp"
#include "taquin/distance.hpp"

namespace taquin {

/// Finds positions at a distance by trial: it makes candidates, has their lengths proven and steers by them.
/// As it sees only lengths, its results do not depend on which shortest paths a solver finds.
class Climber {
public:
    /// Gives the length of a position's shortest path, or throws.
    using Measure = std::function<int(const Position&)>;

    Climber(Shape shape, int home, Distance distance, bool blank_home);

    /// Aims at `target`, and returns the first position within the range of distances, or the closest if it is stuck.
    /// `measure` must throw once the budget has ended.
    RatedPosition climb(int target, Random& random, Budget& budget, const Measure& measure);

private:
    Position candidate(int bound, int parity, Random& random, Budget& budget) const;
    Position mutated(Position position, bool farther, Random& random) const;
    void settle_blank(Position& position, int parity, Random& random) const;

    Shape shape_;
    int home_;
    Distance distance_;
    bool blank_home_;
    /// For each target, the bound that candidates should have, as learned so far.
    std::map<int, int> aims_;
};

}  // namespace taquin
