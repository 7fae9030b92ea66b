#include "taquin/arrays.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <thread>

#include "platform/threads.hpp"
#include "solver/puzzles.hpp"
#include "taquin/taquin.hpp"

namespace taquin::testing {
namespace {

struct Labels {
    std::vector<std::int32_t> lengths;
    std::vector<std::uint8_t> moves;

    friend bool operator==(const Labels&, const Labels&) = default;
};

Labels label(Solver& solver, const std::vector<int>& boards, const Board& goal, Metric metric = Metric::single,
             const Limits& limits = {}) {
    const std::size_t count = boards.size() / goal.labels().size();
    Labels found{std::vector<std::int32_t>(count), std::vector<std::uint8_t>(4 * count, 7)};
    best_moves(solver, BoardArray(std::span(boards)), goal, found.moves, found.lengths, limits, metric);
    return found;
}

Labels truth_of(const std::vector<Position>& positions, const Oracle& oracle, Metric metric) {
    Labels truth;
    for (const Position& position : positions) {
        const int length = oracle.distance(position).value_or(unsolvable_distance);
        truth.lengths.push_back(length);
        for (const Move move : all_moves) {
            bool nearer = false;
            Position next = position;
            for (int steps = 0; (steps == 0 || metric == Metric::multi) && next.apply(move); ++steps)
                nearer = nearer || oracle.distance(next) == length - 1;
            truth.moves.push_back(nearer ? 1 : 0);
        }
    }
    return truth;
}

std::vector<int> flattened(const std::vector<Position>& positions) {
    std::vector<int> labels;
    for (const Position& position : positions)
        labels.insert(labels.end(), position.tiles.begin(), position.tiles.end());
    return labels;
}

TEST(Arrays, AgreeWithBreadthFirstSearch) {
    Random random(1);
    // With a table in two orientations, with none on a line, and by search.
    for (const auto& [shape, home] : {std::pair{Shape{2, 4}, 6}, {{3, 2}, 1}, {{1, 4}, 2}, {{3, 4}, 5}}) {
        for (const Metric metric : {Metric::single, Metric::multi}) {
            const bool is_small = shape.cells() < 12;
            std::vector<Position> positions;
            for (int count = 0; count < 300; ++count) {
                positions.push_back(scrambled(shape, home, count % (is_small ? 90 : 8), random));
                Position& last = positions.back();
                if (count % 7 == 0 && last.blank > 1) std::swap(last.tiles[0], last.tiles[1]);
            }
            const Oracle oracle(shape, home, metric, is_small ? 99 : 8);
            Solver solver = cacheless_solver(2);
            const Board goal = as_puzzle(positions[0]).goal();
            const Labels truth = truth_of(positions, oracle, metric);
            const std::vector<int> boards = flattened(positions);
            EXPECT_EQ(label(solver, boards, goal, metric), truth);
            std::vector<std::int32_t> lengths(positions.size());
            distances(solver, BoardArray(std::span(boards)), goal, lengths, {}, metric);
            EXPECT_EQ(lengths, truth.lengths);
        }
    }
}

TEST(Arrays, TakeLookAlikeTiles) {
    Solver solver = cacheless_solver();
    const Labels found = label(solver, {1, 1, 0, 2, 0, 1, 1, 2}, Board::with_alike({2, 2}, {1, 1, 2, 0}));
    EXPECT_EQ(found, (Labels{{1, 2}, {0, 0, 0, 1, 0, 1, 0, 0}}));
}

TEST(Arrays, NeverPassOffAnUnprovenLength) {
    Solver solver = cacheless_solver();
    Random random(2);
    const std::vector<Position> positions{scrambled({6, 6}, 0, 3, random), random_position({6, 6}, 0, random)};
    const Board goal = as_puzzle(positions[0]).goal();
    const std::vector<int> boards = flattened(positions);
    Labels found = label(solver, boards, goal, Metric::single, {.nodes = 10'000});
    EXPECT_EQ(found.lengths, (std::vector{3, unproven_distance}));
    EXPECT_EQ(std::accumulate(found.moves.begin(), found.moves.end(), 0), 1);
    EXPECT_THROW(best_moves(solver, BoardArray(std::span(boards)), goal, found.moves, {}, {.nodes = 10'000}), Error);
}

TEST(Arrays, NameABadBoard) {
    for (const int bad : {-1, 1, 4, 99}) {
        for (const int count : {2, 500}) {
            std::vector<int> boards;
            for (int index = 0; index < count; ++index) boards.insert(boards.end(), {1, 2, 0, 3});
            boards.back() = bad;
            Solver solver = cacheless_solver();
            try {
                label(solver, boards, goal_board({2, 2}));
                ADD_FAILURE() << bad;
            } catch (const Error& error) {
                EXPECT_TRUE(std::string(error.what()).starts_with("boards[" + std::to_string(count - 1) + "]: "));
            }
        }
    }
}

TEST(Heartbeat, ComesOnItsOwnThreadWhileThatWorksOrWaits) {
    std::atomic<bool> interrupt = false;
    const Heartbeat heartbeat([&, caller = std::this_thread::get_id()] {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        interrupt = true;
    });
    Random random(3);
    const Puzzle endless = as_puzzle(random_position({7, 7}, 0, random));
    EXPECT_EQ(cacheless_solver(2).solve(endless, {.optimal = true, .interrupt = &interrupt}).stopped, Stop::signal);

    interrupt = false;
    run_on_threads(2, [&](int thread) {
        while (thread == 1 && !interrupt) std::this_thread::yield();
    });
}

}  // namespace
}  // namespace taquin::testing
