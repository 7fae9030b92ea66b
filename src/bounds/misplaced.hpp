#pragma once

#include "bounds/bound.hpp"

namespace taquin {

/// Every tile that is not on its goal cell needs a move.
class MisplacedTiles {
public:
    static constexpr std::string_view name = "misplaced";
    using State = int;

    MisplacedTiles(Shape /*shape*/, int /*home*/) {}

    static State start(const Position& position) {
        int misplaced = 0;
        for (int cell = 0; cell < position.shape.cells(); ++cell)
            misplaced += cell != position.blank && position.tiles[cell] != cell ? 1 : 0;
        return misplaced;
    }

    static State after(State misplaced, Step step) {
        return misplaced + (step.from == step.tile ? 1 : 0) - (step.to == step.tile ? 1 : 0);
    }

    static int value(State misplaced) { return misplaced; }
};

}  // namespace taquin
