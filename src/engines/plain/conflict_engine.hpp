#pragma once

#include "bounds/conflict_board.hpp"
#include "engines/plain/plain_engine.hpp"

namespace taquin {

/// The plain search on Manhattan distance plus linear conflicts. It needs no table, so it serves any shape that `solve`
/// takes, and costs nothing to make. Its state is too large to copy at each move, so it is changed in place.
class ConflictEngine final : public Engine {
public:
    ConflictEngine() : Engine(plain_traits("conflicts", 2e-8)) {}

    std::unique_ptr<Walker> walker(const Position& position) const override {
        return std::make_unique<PlainWalker<ConflictBoard>>(ConflictBoard(position));
    }
};

}  // namespace taquin
