#pragma once

#include <gtest/gtest.h>

#include "support/engines.hpp"
#include "support/oracle.hpp"

namespace taquin::multi {

using testing::multi_engine;
using testing::Oracle;
using testing::prove;

inline Iteration search(const Engine& engine, const Position& position, int bound, int threads = 1) {
    Budget budget;
    return search_within(engine, position, bound, budget, threads);
}

inline void expect_path_within(const Engine& engine, const Position& position, int bound, int threads = 1) {
    const Iteration iteration = search(engine, position, bound, threads);
    ASSERT_EQ(iteration.result, Iteration::Result::found);
    EXPECT_TRUE(solves(position, iteration.path));
    EXPECT_LE(length(iteration.path, Metric::multi), bound);
}

inline void expect_distance(const Engine& engine, const Position& position, int distance, int threads = 1) {
    SCOPED_TRACE(::testing::PrintToString(position.tiles));
    EXPECT_LE(engine.lower_bound(position), distance);
    EXPECT_EQ(search(engine, position, distance - 1, threads).result, Iteration::Result::none);
    expect_path_within(engine, position, distance, threads);
}

/// Some positions of each of the oracle's distances, also under bounds that leave moves to spare.
inline void expect_agreement(const Engine& engine, const Oracle& oracle, int samples, Random& random) {
    for (int distance = 0; distance <= oracle.greatest(); ++distance) {
        const std::vector<Position>& layer = oracle.layers()[distance];
        for (int sample = 0; sample < samples; ++sample) {
            const Position& position = layer[random.below(layer.size())];
            expect_distance(engine, position, distance);
            expect_path_within(engine, position, distance + 1 + sample % 2);
        }
    }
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
