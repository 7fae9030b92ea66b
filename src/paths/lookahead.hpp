#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "paths/potential_field.hpp"

namespace taquin {

/// A sweep for boards that have no time for a beam: each move is chosen by a look `Depth` moves ahead.
/// Up to three moves never enter a cell twice, so they can be rated without being made.
template <int Depth>
class Lookahead {
public:
    Lookahead(Walk& walk, const DisplacementCost& cost, PotentialField& field)
        : walk_(walk),
          cost_(cost),
          field_(field),
          stride_(walk.offset(Move::down)),
          cells_(walk.cells() + 2 * Depth * stride_) {
        for (int cell = 0; cell < walk.cells(); ++cell) {
            if (!walk.is_wall(cell)) update(cell);
        }
    }

    void step() {
        const int blank = walk_.blank();
        const Cell* const from = &at(blank);
        // The move rides in the low bits, so that choosing takes no branch.
        const auto option = [&](Move move, int score) {
            return 4 * (score + (static_cast<int>(move) == back_ ? 4 * wall : 0)) + static_cast<int>(move);
        };
        const int best = std::min(std::min(option(Move::up, score<Depth, Move::up>(from)),
                                           option(Move::down, score<Depth, Move::down>(from))),
                                  std::min(option(Move::left, score<Depth, Move::left>(from)),
                                           option(Move::right, score<Depth, Move::right>(from))));
        const auto move = static_cast<Move>(best & 3);
        // The cell just left is out of sight of two moves, so its update need not hold up the choice.
        if (Depth == 2 && left_ >= 0) update(left_);
        walk_.slide(move);
        walk_.path.push_back(move);
        back_ = static_cast<int>(opposite(move));
        field_.raise(blank);
        left_ = blank;
        if (Depth > 2) update(blank);
    }

private:
    static constexpr int wall = 1 << 23;

    struct Cell {
        /// Of entering it, by move.
        std::array<int, 4> costs{wall, wall, wall, wall};
        int height = 0;
    };

    Cell& at(int cell) { return cells_[cell + Depth * stride_]; }

    /// The sum of the ratings after each move: a rating at the horizon alone would let the blank put off every climb.
    template <int Left, Move First>
    int score(const Cell* from) const {
        const Cell* const to = from + step_of(First).row * stride_ + step_of(First).col;
        const int own = Left * to->costs[static_cast<int>(First)] + to->height;
        if constexpr (Left > 1) {
            constexpr Move turn = is_vertical(First) ? Move::left : Move::up;
            const int turning = std::min(score<Left - 1, turn>(to), score<Left - 1, opposite(turn)>(to));
            return own + std::min(score<Left - 1, First>(to), turning);
        }
        return own;
    }

    void update(int cell) {
        const auto cost = [&](Move move) { return cost_.change(walk_, {move, walk_.tile_on(cell), cell, cell}); };
        at(cell) = {{cost(Move::up), cost(Move::down), cost(Move::left), cost(Move::right)}, field_.height(cell)};
    }

    Walk& walk_;
    const DisplacementCost& cost_;
    PotentialField& field_;
    int stride_;
    /// With spare rows above and below, for the look beyond the wall.
    std::vector<Cell> cells_;
    int back_ = -1;
    int left_ = -1;
};

}  // namespace taquin
