#pragma once

#include <gtest/gtest.h>

#include "optimal/multi/multi_prover.hpp"
#include "support/oracle.hpp"

namespace taquin::multi {

using testing::Oracle;

inline Iteration search(const Prover& prover, const Position& position, int bound, int threads = 1) {
    Budget budget;
    return prover.search(position, bound, budget, threads);
}

inline void expect_path_within(const Prover& prover, const Position& position, int bound, int threads = 1) {
    const Iteration iteration = search(prover, position, bound, threads);
    ASSERT_EQ(iteration.result, Iteration::Result::found);
    EXPECT_TRUE(solves(position, iteration.path));
    EXPECT_LE(length(iteration.path, Metric::multi), bound);
}

inline void expect_distance(const Prover& prover, const Position& position, int distance, int threads = 1) {
    SCOPED_TRACE(::testing::PrintToString(position.tiles));
    EXPECT_LE(prover.lower_bound(position), distance);
    EXPECT_EQ(search(prover, position, distance - 1, threads).result, Iteration::Result::none);
    expect_path_within(prover, position, distance, threads);
}

/// Some positions of each of the oracle's distances, also under bounds that leave moves to spare.
inline void expect_agreement(const Prover& prover, const Oracle& oracle, int samples, Random& random) {
    for (int distance = 0; distance <= oracle.greatest(); ++distance) {
        const std::vector<Position>& layer = oracle.layers()[distance];
        for (int sample = 0; sample < samples; ++sample) {
            const Position& position = layer[random.below(layer.size())];
            expect_distance(prover, position, distance);
            expect_path_within(prover, position, distance + 1 + sample % 2);
        }
    }
}

inline int deepen(const Prover& prover, const Position& position) {
    int bound = prover.lower_bound(position);
    while (search(prover, position, bound).result == Iteration::Result::none) ++bound;
    return bound;
}

/// The goal after random moves on alternate axes.
inline Position after_runs(Shape shape, int home, int moves, Random& random) {
    Position position = Position::goal(shape, home);
    for (int move = 0; move < moves; ++move) {
        const bool vertical = move % 2 == 0;
        const int lines = vertical ? shape.rows : shape.cols;
        const int from = vertical ? position.blank / shape.cols : position.blank % shape.cols;
        const int to = (from + 1 + random.below(lines - 1)) % lines;
        const Move forward = vertical ? Move::down : Move::right;
        for (int step = 0; step < std::abs(to - from); ++step) position.apply(to > from ? forward : opposite(forward));
    }
    return position;
}

}  // namespace taquin::multi
