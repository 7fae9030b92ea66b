#pragma once

#include "puzzle/random.hpp"

namespace taquin {

/// Makes random moves, none of which undoes the one before.
inline Position scrambled(Position position, int moves, Random& random) {
    for (Path made; length(made) < moves;) {
        const Move move = all_moves[random.below(4)];
        if ((made.empty() || made.back() != opposite(move)) && position.apply(move)) made.push_back(move);
    }
    return position;
}

}  // namespace taquin
