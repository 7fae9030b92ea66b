#pragma once

#include <filesystem>
#include <vector>

#include "support/oracle.hpp"
#include "taquin/solver.hpp"

namespace taquin::testing {

inline Solver cacheless_solver(int threads = 1) {
    return Solver({.threads = threads, .memory = 64 << 20, .cache = std::filesystem::path()});
}

/// With each tile labelled by its goal cell.
inline Puzzle as_puzzle(const Position& position) {
    const Position goal = Position::goal(position.shape, position.home());
    return {Board(position.shape, position.tiles, position.home()), Board(goal.shape, goal.tiles, goal.blank)};
}

inline std::vector<Puzzle> uniform_puzzles(Shape shape, int home, int count, Random& random) {
    std::vector<Puzzle> puzzles;
    puzzles.reserve(count);
    while (count-- > 0) puzzles.push_back(as_puzzle(random_position(shape, home, random)));
    return puzzles;
}

}  // namespace taquin::testing
