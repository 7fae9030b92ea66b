#include <cmath>
#include <set>

#include "engines/multi/instructions.hpp"
#include "engines/multi/turn_automaton.hpp"
#include "multi_checks.hpp"
#include "taquin/error.hpp"

namespace taquin::multi {
namespace {

constexpr std::array<Shape, 6> served_shapes{{{6, 2}, {4, 3}, {7, 2}, {5, 3}, {8, 2}, {4, 4}}};

/// Every home that no flip takes to a lower cell.
std::vector<int> homes(Shape shape) {
    std::vector<int> all;
    for (int row = 0; 2 * row < shape.rows; ++row) {
        for (int col = 0; 2 * col < shape.cols; ++col) all.push_back(row * shape.cols + col);
    }
    return all;
}

/// The puzzle of going from the goal to this position.
Position inverse(const Position& position) {
    Position back{position.shape, position.tiles, position.home()};
    for (int cell = 0; cell < position.shape.cells(); ++cell) back.tiles[position.tiles[cell]] = cell;
    return back;
}

TEST(MultiEngine, IsRightOnEveryTinyBoard) {
    for (const Shape shape : {Shape{2, 2}, Shape{3, 2}}) {
        for (int home = 0; home < shape.cells(); ++home) {
            const Oracle oracle(shape, home, Metric::multi);
            for (const int level : {0, 3}) {
                const auto engine = multi_engine(shape, home, level);
                for (int distance = 0; distance <= oracle.greatest(); ++distance) {
                    for (const Position& position : oracle.layers()[distance]) {
                        expect_distance(*engine, position, distance);
                    }
                }
            }
        }
    }
}

TEST(MultiEngine, AgreesWithBreadthFirstSearchAtEveryDistance) {
    Random random(1);
    for (const auto& [shape, home] : {std::pair{Shape{4, 2}, 0}, {{4, 2}, 3}, {{3, 3}, 0}, {{3, 3}, 1}, {{3, 3}, 4}}) {
        const Oracle oracle(shape, home, Metric::multi);
        for (int level = 0; level < 4; ++level) expect_agreement(*multi_engine(shape, home, level), oracle, 6, random);
    }
}

TEST(MultiEngine, AgreesWithBreadthFirstSearchNearTheGoal) {
    Random random(2);
    for (const Shape shape : served_shapes) {
        for (const int home : homes(shape)) {
            expect_agreement(*multi_engine(shape, home, 0), Oracle(shape, home, Metric::multi, 8), 10, random);
        }
    }
}

TEST(MultiEngine, LevelsAgreeOnUniformBoardsBothWays) {
    Random random(3);
    for (const Shape shape : {Shape{4, 3}, Shape{6, 2}}) {
        for (const int level : {1, 2}) {
            const auto weaker = multi_engine(shape, level, level);
            const auto strongest = multi_engine(shape, level, 3);
            for (int boards = 0; boards < 10;) {
                const Position position = random_position(shape, level, random);
                if (position.blank != level) continue;
                const int distance = prove(*strongest, position).first;
                expect_distance(*weaker, position, distance);
                expect_distance(*strongest, inverse(position), distance);
                ++boards;
            }
        }
    }
}

TEST(MultiEngine, GoingBackTakesAsLongUnderAnotherHome) {
    Random random(4);
    for (const Shape shape : {Shape{4, 4}, Shape{5, 3}, Shape{8, 2}}) {
        const auto there = multi_engine(shape, 0, 1);
        for (int board = 0; board < 4; ++board) {
            const Position position = after_runs(shape, 0, 22 + board, random);
            expect_distance(*multi_engine(shape, position.blank, 0), inverse(position), prove(*there, position).first);
        }
    }
}

// Of two paths with the same effect, the one with fewer steps may have more runs.
TEST(MultiEngine, CountsRunsAndNotSteps) {
    const Position position{{3, 3}, {0, 8, 2, 3, 1, 7, 6, 5, 4}, 1};
    expect_distance(*multi_engine({3, 3}, 8, 0), position, 6);
}

TEST(MultiEngine, ThreadsShareAnIterationAndMissNothing) {
    Random random(5);
    const auto engine = multi_engine({4, 4}, 0, 0);
    const Position position = after_runs({4, 4}, 0, 32, random);
    const int distance = prove(*engine, position).first;
    const Iteration alone = search(*engine, position, distance - 1);
    EXPECT_GT(alone.expanded, 100'000U);
    EXPECT_GE(search(*engine, position, distance - 1, 3).expanded, alone.expanded);
    expect_distance(*engine, position, distance, 2);
    EXPECT_EQ(search(*engine, position, distance).path, search(*engine, position, distance).path);
}

TEST(MultiEngine, StopsWithTheBudget) {
    Random random(6);
    const auto engine = multi_engine({4, 4}, 0, 0);
    const Position position = random_position({4, 4}, 0, random);
    for (const int threads : {1, 2}) {
        Budget whole;
        Budget share(whole, 200'000);
        EXPECT_EQ(search_within(*engine, position, 35, share, threads).result, Iteration::Result::stopped);
        EXPECT_LT(whole.nodes(), 250'000U);
    }
}

TEST(MultiEngine, TakesAnyBound) {
    Random random(7);
    const auto engine = multi_engine({4, 3}, 0, 2);
    const Position position = random_position({4, 3}, 0, random);
    expect_path_within(*engine, position, std::numeric_limits<int>::max());
    EXPECT_EQ(search(*engine, position, -5).result, Iteration::Result::none);
}

TEST(MultiEngine, RefusesATableThatLeadsNowhere) {
    Random random(8);
    const std::vector<MultiTableSpec> specs = multi_table_levels({4, 4}, 0).front();
    const std::vector<std::shared_ptr<const Pages>> blank(specs.size(), std::make_shared<Pages>(specs[0].bytes));
    EXPECT_THROW(make_multi_engine({4, 4}, 0, specs, blank)->lower_bound(random_position({4, 4}, 0, random)), Error);
}

TEST(MultiInstructions, AllGiveTheSameCodes) {
    Random random(9);
    for (const std::string_view letters : {"abefgabefgabefa", "efefefefefefefe", "abcdefghabc"}) {
        const Colouring colouring({std::ssize(letters) == 15 ? 4 : 3, 4}, letters);
        for (int sample = 0; sample < 100; ++sample) {
            Sequence tiles = in_order;
            random.shuffle(std::span(tiles).first(letters.size()));
            const auto codes = [&]<class Instructions>(Instructions) {
                return Instructions::codes(colouring, Instructions::pick(colouring.colours(), tiles));
            };
            EXPECT_EQ(with_instructions(has_avx2(), codes), with_instructions(false, codes));
#ifdef TAQUIN_X86
            if (!has_avx2()) continue;
            EXPECT_EQ(codes(Avx2Instructions{}), codes(Avx2WithoutPext{}));
#endif
        }
    }
}

TEST(TurnAutomaton, KeepsAShortestWalkToEveryFamilyAndDropsOthers) {
    for (const Shape shape : {Shape{4, 4}, Shape{2, 6}, Shape{5, 3}}) {
        const FamilyGraph graph(shape);
        const TurnAutomaton automaton(graph, 60'000);
        using Key = std::tuple<Sequence, Axis, int>;
        const auto key = [](const Family& family) { return Key{family.tiles, family.axis, family.line}; };
        std::vector<Family> layer{{}, graph.turn({}, 0)};
        std::set<Key> all{key(layer[0]), key(layer[1])};
        std::set<Key> kept = all;
        std::vector<std::pair<Family, TurnAutomaton::State>> walks{{layer[0], automaton.start(row_axis, 0, 0)},
                                                                   {layer[1], automaton.start(column_axis, 0, 0)}};
        for (int turns = 1; turns <= 9; ++turns) {
            for (const Family& family : std::exchange(layer, {})) {
                for (int to = 0; to < graph.lines(other(family.axis)); ++to) {
                    if (all.insert(key(graph.turn(family, to))).second) layer.push_back(graph.turn(family, to));
                }
            }
            for (const auto& [family, state] : std::exchange(walks, {})) {
                for (int to = 0; to < graph.lines(other(family.axis)); ++to) {
                    if (automaton.next(state)[to] == TurnAutomaton::refused) continue;
                    kept.insert(key(walks.emplace_back(graph.turn(family, to), automaton.next(state)[to]).first));
                }
            }
            EXPECT_TRUE(kept == all) << turns;
        }
        const double never_back = std::pow((shape.rows - 1) * (shape.cols - 1), 4) * (shape.rows + shape.cols - 2);
        EXPECT_LT(static_cast<double>(walks.size()), 0.95 * never_back);
    }
}

}  // namespace
}  // namespace taquin::multi
