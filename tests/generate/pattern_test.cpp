#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include "puzzle/random.hpp"
#include "support/refusal.hpp"
#include "taquin/taquin.hpp"

namespace taquin::testing {
namespace {

using Labels = std::vector<Label>;
using Distances = std::map<Labels, int>;

Board goal_of(std::string_view text) {
    ReadOptions options;
    options.read_goal(text);
    return std::get<Board>(options.goal);
}

Board random_goal(Shape shape, Random& random) {
    while (true) {
        Labels labels(shape.cells());
        const int kinds = 1 + random.below(shape.cells());
        for (int cell = 1; cell < shape.cells(); ++cell) labels[cell] = 1 + cell % kinds;
        random.shuffle(std::span(labels));
        for (int free = random.below(4); free > 0; --free) labels[random.below(labels.size())] = any_label;
        if (Board goal = Board::with_alike(shape, labels); !goal.is_numbered()) return goal;
    }
}

/// Of every board that can reach the goal, by a search from all the orders of its tiles that fit.
Distances all_distances(const Board& goal, Metric metric) {
    Distances distances;
    std::vector<Board> queue;
    Labels labels = solved_board(goal).labels();
    std::ranges::sort(labels);
    do {
        if (!fits(goal.rearranged(labels), goal)) continue;
        distances[labels] = 0;
        queue.push_back(goal.rearranged(labels));
    } while (std::ranges::next_permutation(labels).found);
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const Move move : all_moves) {
            for (auto next = after_move(queue[head], move); next; next = after_move(*next, move)) {
                if (distances.try_emplace(next->labels(), distances[queue[head].labels()] + 1).second)
                    queue.push_back(*next);
                if (metric == Metric::single) break;
            }
        }
    }
    return distances;
}

template <class Check>
void for_random_goals(Check check) {
    Random random(1);
    for (const Shape shape : {Shape{1, 5}, {4, 1}, {2, 2}, {2, 3}, {3, 2}}) {
        for (int round = 0; round < 40; ++round) {
            const Board goal = random_goal(shape, random);
            SCOPED_TRACE(format_board(goal));
            check(goal);
        }
    }
}

Solver small_solver() { return Solver({.threads = 1, .memory = 64 << 20, .cache = std::filesystem::path()}); }

TEST(PatternBoards, UniqueGivesEachSolvableBoardOnce) {
    for_random_goals([](const Board& goal) {
        for (const bool blank_home : {false, true}) {
            std::set<Labels> left;
            for (const auto& [labels, distance] : all_distances(goal, Metric::single)) {
                if (distance > 0 && (!blank_home || goal.rearranged(labels).blank_cell() == goal.blank_cell()))
                    left.insert(labels);
            }
            if (left.empty()) {
                EXPECT_NE(refusal([&] { Generator(goal, 1, {.blank_home = blank_home}); }), "");
                continue;
            }
            Generator generator(goal, 1, {.blank_home = blank_home, .unique = true});
            ASSERT_EQ(generator.population(), left.size());
            while (!left.empty()) ASSERT_EQ(left.erase(generator.next().labels()), 1U);
            EXPECT_NE(refusal([&] { generator.next(); }), "");
        }
    });
}

TEST(PatternBoards, AreUniform) {
    constexpr int each = 100;
    for (const char* text : {"1 1 2/2 0 1", "1 ?/? 2", "? 1/2 ?", "[[1, ?, ?, 1, ?]]"}) {
        Generator generator(goal_of(text), 2);
        const auto boards = static_cast<double>(generator.population());
        std::map<Labels, int> counts;
        for (std::uint64_t draw = 0; draw < each * generator.population(); ++draw) ++counts[generator.next().labels()];
        double chi_square = 0;
        for (const auto& [labels, count] : counts) chi_square += std::pow(count - each, 2) / each;
        EXPECT_EQ(counts.size(), generator.population()) << text;
        EXPECT_LT(chi_square, boards + 4 * std::sqrt(2 * boards)) << text;
    }
}

TEST(PatternBoards, KeepTheirSeeds) {
    EXPECT_EQ(format_board(Generator(goal_of("1 2 3/? ? ?/? ? ?"), 7).next()), "2 8 0/1 3 6/7 5 4");
}

TEST(PatternBoards, LieAtTheirDistance) {
    Solver solver = small_solver();
    for_random_goals([&](const Board& goal) {
        for (const Metric metric : {Metric::single, Metric::multi}) {
            const Distances distances = all_distances(goal, metric);
            const int most = std::ranges::max_element(distances, {}, &Distances::value_type::second)->second;
            const RatedBoard rated = DistanceGenerator(solver, goal, {most, most, metric}, 3).next();
            EXPECT_EQ(rated.length, most);
            EXPECT_EQ(distances.at(rated.board.labels()), most);
            EXPECT_NE(refusal([&] { DistanceGenerator(solver, goal, {most + 1, most + 1, metric}, 3); }), "");
        }
    });
}

TEST(PatternBoards, AreSearchedForWhereTheyAreTooManyToList) {
    Solver solver = small_solver();
    const Board goal = goal_of("1 2 3 4/? ? ? ?/? ? ? ?/? ? ? 0");
    for (const Distance distance : {Distance{36, 36}, {20, 20, Metric::multi}}) {
        DistanceGenerator generator(solver, goal, distance, 4, {.blank_home = distance.metric == Metric::single});
        const Board board = generator.next({.optimal = true}).board;
        EXPECT_TRUE(distance.metric == Metric::multi || board.blank_cell() == 15);
        EXPECT_EQ(solver.solve({board, goal}, {.optimal = true}, {.metric = distance.metric}).length, distance.least);
    }
}

TEST(PatternCounts, AgreeWithBreadthFirstSearch) {
    for_random_goals([](const Board& goal) {
        for (const Metric metric : {Metric::single, Metric::multi}) {
            const Distances distances = all_distances(goal, metric);
            std::map<int, std::set<Labels>> layers;
            for (const auto& [labels, distance] : distances) {
                Labels plain = labels;
                std::ranges::replace_if(
                    plain, [&](Label label) { return label != 0 && std::ranges::count(goal.labels(), label) == 0; },
                    any_label);
                layers[distance].insert(plain);
            }
            std::vector<std::uint64_t> counts;
            counts.reserve(layers.size());
            for (const auto& [distance, layer] : layers) counts.push_back(layer.size());
            const Enumeration result = enumerate(goal, {.metric = metric}, {.threads = 1});
            EXPECT_TRUE(result.complete);
            EXPECT_EQ(result.counts, counts);
            EXPECT_EQ(result.farthest.size(), std::min<std::uint64_t>(counts.back(), 100));
            for (const Board& board : result.farthest) EXPECT_EQ(distances.at(board.labels()) + 1U, counts.size());
        }
    });
}

TEST(PatternCounts, AreTheSameByBitsOnThreadsAndByLists) {
    for (const char* text : {"1 2 3 4/? ? ? ?/? ? ? ?/? ? ? ?", "1 1 2 2 ?/? ? ? ? ?/? ? ? ? ?/? ? ? ? ?",
                             "1 2 3 ? ? ? ? ? ?/? ? ? ? ? ? ? ? ?/? ? ? ? ? ? ? ? ?/? ? ? ? ? ? ? ? 0"}) {
        const EnumerateOptions options{.max_distance = 4};
        const Enumeration by_bits = enumerate(goal_of(text), options, {.threads = 3});
        EXPECT_FALSE(by_bits.complete || by_bits.stopped);
        EXPECT_EQ(by_bits.counts, enumerate(goal_of(text), options, {.memory = 200'000}).counts);
        EXPECT_NE(refusal([&] { enumerate(goal_of(text), {}, {.memory = 200'000}); }).find("needs"), std::string::npos);
    }
    const Enumeration row = enumerate(goal_of("1 2 3 4/? ? ? ?/? ? ? ?/? ? ? ?"), {}, {.threads = 3});
    EXPECT_EQ(std::reduce(row.counts.begin(), row.counts.end()), 16U * 15 * 14 * 13 * 12);
}

}  // namespace
}  // namespace taquin::testing
