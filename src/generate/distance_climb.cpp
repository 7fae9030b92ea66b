#include "generate/distance_climb.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>
#include "bounds/conflict_board.hpp"

namespace taquin {

namespace {

/// Fresh candidates tried before it works on the closest of them.
constexpr int fresh_candidates = 6;
/// Changes to the closest that bring it no closer, before it gives up.
constexpr int patience = 300;
constexpr int cycles_per_cell = 200;

/// Takes random steps, none of which undoes the one before.
class RandomWalk {
public:
    explicit RandomWalk(Random& random) : random_(random) {}

    void step(Position& position) {
        while (true) {
            const Move move = all_moves[random_.below(all_moves.size())];
            if (static_cast<int>(move) == back_ || !position.apply(move)) continue;
            back_ = static_cast<int>(opposite(move));
            return;
        }
    }

private:
    Random& random_;
    int back_ = -1;
};

/// Rotates three random tiles, which keeps a position solvable.
Position cycled(Position position, Random& random) {
    const auto other_cell = [&](int first, int second) {
        while (true) {
            const int cell = random.below(position.shape.cells());
            if (cell != position.blank && cell != first && cell != second) return cell;
        }
    };
    const int first = other_cell(no_cell, no_cell);
    const int second = other_cell(first, no_cell);
    const int third = other_cell(first, second);
    std::swap(position.tiles[first], position.tiles[second]);
    std::swap(position.tiles[first], position.tiles[third]);
    return position;
}

}  // namespace

Climber::Climber(Shape shape, int home, Distance distance, bool blank_home)
    : shape_(shape), home_(home), distance_(distance), blank_home_(blank_home) {}

/// Brings the blank home if it must be there, or else to a cell from which paths have the wanted parity.
void Climber::settle_blank(Position& position, int parity, Random& random) const {
    while (blank_home_ && position.blank != home_) {
        const Move move = all_moves[random.below(all_moves.size())];
        const int to = neighbour(shape_, position.blank, move);
        if (to != no_cell && cell_distance(shape_, to, home_) < cell_distance(shape_, position.blank, home_)) {
            position.apply(move);
        }
    }
    if (!blank_home_ && distance_.metric == Metric::single &&
        cell_distance(shape_, position.blank, home_) % 2 != parity) {
        RandomWalk(random).step(position);
    }
}

/// A position with about this bound. Random steps reach the low ones; the high ones need tiles rotated.
Position Climber::candidate(int bound, int parity, Random& random, Budget& budget) const {
    Position position = Position::goal(shape_, home_);
    RandomWalk walk(random);
    int reached = 0;
    for (int steps = 0; steps < 8 * bound + 8 && reached < bound && budget.spend(); ++steps) {
        walk.step(position);
        reached = ConflictBoard(position).bound();
    }
    settle_blank(position, parity, random);
    for (int tries = 0; tries < cycles_per_cell * shape_.cells() && reached + 1 < bound && budget.spend(); ++tries) {
        Position other = cycled(position, random);
        const int other_bound = ConflictBoard(other).bound();
        if (other_bound < reached || other_bound > bound + 1) continue;
        position = std::move(other);
        reached = other_bound;
    }
    return position;
}

Position Climber::mutated(Position position, bool farther, Random& random) const {
    if (farther && random.below(2) == 0) return cycled(std::move(position), random);
    const int parity = cell_distance(shape_, position.blank, home_) % 2;
    RandomWalk walk(random);
    for (int steps = 2 + 2 * random.below(blank_home_ ? 4 : 2); steps > 0; --steps) walk.step(position);
    settle_blank(position, parity, random);
    return position;
}

RatedPosition Climber::climb(int target, Random& random, Budget& budget, const Measure& measure) {
    std::optional<RatedPosition> best;
    const auto miss = [&](int length) { return std::abs(length - target); };
    // Returns the position's length, and keeps it unless it is worse than the best.
    const auto consider = [&](Position position) {
        const int length = measure(position);
        const bool fits = length >= distance_.least && length <= distance_.most;
        if (fits || !best || miss(length) <= miss(best->length)) best = {std::move(position), length};
        return length;
    };
    const auto done = [&] { return best && best->length >= distance_.least && best->length <= distance_.most; };

    // No bound is higher.
    const int highest_aim = shape_.cells() * (shape_.rows + shape_.cols);
    int& aim = aims_.try_emplace(target, std::min(target - target / 5, highest_aim)).first->second;
    for (int round = 0; round < fresh_candidates && !done(); ++round) {
        const int length = consider(candidate(aim, target % 2, random, budget));
        aim = std::clamp(aim + (target - length) / 2, 1, highest_aim);
    }
    for (int fruitless = 0; fruitless < patience && !done(); ++fruitless) {
        const int before = best->length;
        consider(mutated(best->position, before < target, random));
        if (miss(best->length) < miss(before)) fruitless = 0;
    }
    return std::move(*best);
}

}  // namespace taquin
