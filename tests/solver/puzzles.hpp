#pragma once

#include <gtest/gtest.h>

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

inline std::vector<int> proven_lengths(Solver& solver, const std::vector<Puzzle>& puzzles,
                                       const SolveOptions& options = {}) {
    std::vector<int> lengths;
    const auto note = [&](std::size_t index, const Solution& solution) {
        EXPECT_EQ(index, lengths.size());
        EXPECT_TRUE(solution.optimal() && verify(puzzles[index], solution.path).solved);
        lengths.push_back(solution.length);
    };
    solver.solve_batch(puzzles, note, {.optimal = true}, options);
    return lengths;
}

}  // namespace taquin::testing
