#include <gtest/gtest.h>

#include "nets/embedded_nets.hpp"
#include "nets/evaluator.hpp"
#include "paths/displacement.hpp"
#include "paths/learned/beam.hpp"
#include "paths/learned/learned_search.hpp"
#include "paths/learned/local_score.hpp"
#include "puzzle/random.hpp"
#include "support/oracle.hpp"
#include "taquin/error.hpp"

namespace taquin::learned {
namespace {

constexpr std::array<Shape, 5> shapes{{{7, 2}, {5, 5}, {4, 7}, {9, 8}, {10, 10}}};

Net shipped_net(std::string_view name = "any") { return Net::from_bytes(embedded_net(name)); }

/// Every sum overflows in this one.
Net noise_net(int blocks = 1) {
    Net net({}, blocks);
    Random random(1);
    for (const std::span<std::byte> bytes :
         {as_writable_bytes(std::span(net.head.get(), 1)), as_writable_bytes(std::span(net.features))}) {
        for (std::byte& byte : bytes) byte = static_cast<std::byte>(random.next());
    }
    for (int block = 0; block < blocks; ++block) net.features[static_cast<std::size_t>(block) * feature::count] = {};
    return net;
}

std::optional<Path> solve(const Position& position, const BeamSettings& settings) {
    Budget budget;
    return learned_beam(position, settings, budget);
}

TEST(Evaluator, GivesOneScoreHoweverItReachesABoard) {
    constexpr std::size_t moves = 30;
    Random random(2);
    for (const Net& net : {shipped_net(), noise_net(), noise_net(3)}) {
        for (const Shape shape : shapes) {
            const Layout layout(shape, random.below(shape.cells()));
            Evaluator walker(net, layout, moves);
            Evaluator loader(net, layout);
            for (int board = 0; board < 3; ++board) {
                Position position = random_position(shape, layout.home(), random);
                walker.load(to_tiles(position).data());
                std::vector<int> scores;
                while (walker.moves() < moves) {
                    const Move move = all_moves[random.below(4)];
                    if (!position.apply(move)) continue;
                    scores.push_back(walker.score());
                    walker.push(move);
                    Evaluator fresh(net, layout);
                    fresh.load(to_tiles(position).data());
                    loader.load(to_tiles(position).data());
                    ASSERT_EQ(walker.score(), fresh.score());
                    ASSERT_EQ(loader.score(), fresh.score());
                    ASSERT_EQ(walker.distance(), manhattan_distance(position));
                }
                for (; !scores.empty(); scores.pop_back()) {
                    walker.pop();
                    ASSERT_EQ(walker.score(), scores.back());
                }
            }
        }
    }
}

void expect_same_bits(const Net& net, Shape shape, Instructions instructions) {
    Random random(3);
    const Layout layout(shape, 0);
    Evaluator fast(net, layout, 1, instructions);
    Evaluator portable(net, layout, 1, Instructions::portable);
    for (int board = 0; board < 50; ++board) {
        const Position position = random_position(shape, 0, random);
        const auto scores_of = [&](Evaluator& evaluator) {
            evaluator.load(to_tiles(position).data());
            evaluator.push(position.blank < shape.cols ? Move::down : Move::up);
            const int after = evaluator.score();
            evaluator.pop();
            return std::pair(evaluator.score(), after);
        };
        ASSERT_EQ(scores_of(fast), scores_of(portable));
    }
}

TEST(Evaluator, PortableCodeGivesTheSameBits) {
    for (const Net& net : {shipped_net(), noise_net(), noise_net(3)}) {
        for (const Shape shape : shapes) {
            expect_same_bits(net, shape, best_instructions());
            if (has_avx512()) expect_same_bits(net, shape, Instructions::avx2);
        }
    }
}

TEST(LocalScore, AgreesWithTheNetAsItWasTrained) {
    const Net net = shipped_net("local");
    Random random(9);
    for (const Shape shape : shapes) {
        const Layout layout(shape, random.below(shape.cells()), Sight::local);
        Evaluator evaluator(net, layout, 1);
        Walk walk(testing::scrambled(shape, layout.home(), 60, random));
        const LocalScore local(walk);
        for (int step = 0; step < 300; ++step) {
            const Move move = all_moves[random.below(4)];
            const int from = walk.beside_blank(move);
            if (walk.is_wall(from)) continue;
            const Position position = walk.position();
            const int tile = walk.tile_on(from);
            // It must catch up with the slides that it was not asked about. It cuts off far displacements.
            if (random.below(3) == 0 && distance(walk.point(tile), walk.point(from)) < 6) {
                evaluator.load(to_tiles(position).data());
                const int before = evaluator.score();
                evaluator.push(move);
                const int change = evaluator.score() - before;
                evaluator.pop();
                ASSERT_NEAR(local.change(walk, {move, tile, from, walk.blank()}), 1.0 * change * unit / score_one, 3);
            }
            walk.slide(move);
        }
    }
}

TEST(Net, TakesItsKindAndWidthFromItsBytes) {
    for (const Kind kind : {Kind{Metric::multi, Sight::whole}, Kind{Metric::single, Sight::local}}) {
        const Net loaded = Net::from_bytes(Net(kind, 3).to_bytes());
        EXPECT_EQ(loaded.kind, kind);
        EXPECT_EQ(loaded.blocks(), 3);
    }
}

TEST(Net, NamesWhatIsWrongWithItsBytes) {
    const std::vector<std::byte> good = shipped_net().to_bytes();
    EXPECT_TRUE(std::ranges::equal(good, embedded_net("any")));
    const auto expect_refusal = [](std::span<const std::byte> bytes, const std::string& cause) {
        try {
            Net::from_bytes(bytes);
            ADD_FAILURE() << "accepted despite: " << cause;
        } catch (const Error& error) {
            EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
        }
    };
    const auto spoilt = [&](std::size_t offset) {
        std::vector<std::byte> bytes = good;
        bytes[offset] ^= std::byte{0x80};
        return bytes;
    };
    expect_refusal({}, "not a net");
    expect_refusal(std::span(good).first(10), "not a net");
    expect_refusal(spoilt(0), "not a net");
    expect_refusal(spoilt(8), "format");
    expect_refusal(spoilt(14), "out of range");
    expect_refusal(spoilt(15), "out of range");
    expect_refusal(std::span(good).first(good.size() - 1), "bytes");
    expect_refusal(spoilt(100), "checksum");
    expect_refusal(spoilt(good.size() - 1), "checksum");
}

TEST(LearnedBeam, ServesSidesFromTwoToTen) {
    for (const Metric metric : {Metric::single, Metric::multi}) {
        for (const Shape shape : {Shape{2, 2}, Shape{2, 10}, Shape{10, 10}}) EXPECT_TRUE(has_net(shape, metric));
        for (const Shape shape : {Shape{1, 5}, Shape{5, 1}, Shape{11, 10}, Shape{3, 11}}) {
            EXPECT_FALSE(has_net(shape, metric));
            EXPECT_FALSE(solve(Position::goal(shape, 0), {.metric = metric}));
        }
    }
}

TEST(LearnedBeam, SolvesForEveryHome) {
    Random random(4);
    for (const Shape shape : {Shape{3, 3}, Shape{5, 5}, Shape{4, 6}, Shape{7, 3}}) {
        for (int home = 0; home < shape.cells(); ++home) {
            const Position position = random_position(shape, home, random);
            const std::optional<Path> path = solve(position, {.width = 60 + home});
            ASSERT_TRUE(path && solves(position, *path)) << shape.rows << "x" << shape.cols << ", home " << home;
        }
    }
}

TEST(LearnedBeam, StaysNearTheManhattanDistanceOnLargeBoards) {
    Random random(5);
    for (const Shape shape : {Shape{6, 6}, Shape{7, 7}, Shape{8, 8}, Shape{6, 8}}) {
        const Position position = random_position(shape, shape.cells() - 1, random);
        const std::optional<Path> path = solve(position, {.width = 300});
        ASSERT_TRUE(path && solves(position, *path));
        EXPECT_LT(length(*path), 1.6 * manhattan_distance(position)) << shape.rows << "x" << shape.cols;
    }
}

TEST(LearnedBeam, LeavesNoFarTilesBehindWhenItCountsRuns) {
    Random random(13);
    for (const Shape shape : {Shape{8, 8}, Shape{9, 7}, Shape{10, 10}}) {
        const Position position = random_position(shape, 0, random);
        const std::optional<Path> path = solve(position, {.width = 60, .metric = Metric::multi});
        ASSERT_TRUE(path && solves(position, *path));
        EXPECT_LT(length(*path, Metric::multi), 0.72 * manhattan_distance(position)) << shape.rows << "x" << shape.cols;
    }
}

TEST(LearnedBeam, FindsOnlyPathsBelowTheLimit) {
    // 8 6 7/2 5 4/3 0 1, which takes 31 moves.
    const Position hardest{{3, 3}, {7, 5, 6, 1, 4, 3, 2, 8, 0}, 7};
    EXPECT_EQ(solve(hardest, {.width = 2000, .shorter_than = 32}).value().size(), 31U);
    EXPECT_FALSE(solve(hardest, {.width = 2000, .shorter_than = 31}));

    Position position = Position::goal({5, 5}, 12);
    EXPECT_EQ(solve(position, {}), Path{});
    EXPECT_FALSE(solve(position, {.shorter_than = 0}));
    position.apply(Move::left);
    EXPECT_EQ(solve(position, {}), Path{Move::right});
    EXPECT_FALSE(solve(position, {.shorter_than = 1}));
    EXPECT_FALSE(solve(position, {.width = 0}));
}

TEST(LearnedBeam, ShortensTheMultiTileCount) {
    Random random(6);
    const Position position = random_position({6, 6}, 35, random);
    const Path by_steps = solve(position, {.width = 500}).value();
    const Path by_runs = solve(position, {.width = 500, .metric = Metric::multi}).value();
    EXPECT_TRUE(solves(position, by_runs));
    EXPECT_LT(length(by_runs, Metric::multi), length(by_steps, Metric::multi));
    EXPECT_FALSE(solve(position, {.width = 500, .metric = Metric::multi, .shorter_than = 30}));
}

TEST(LearnedBeam, FindsTheFewestRunsWhenWide) {
    const Shape shape{3, 2};
    const testing::Oracle oracle(shape, 2, Metric::multi);
    Random random(10);
    for (int board = 0; board < 20; ++board) {
        const Position position = random_position(shape, 2, random);
        const Path path = solve(position, {.width = 500, .metric = Metric::multi}).value();
        EXPECT_TRUE(solves(position, path));
        EXPECT_EQ(length(path, Metric::multi), oracle.distance(position));
    }
}

TEST(LearnedBeam, RepeatsItselfOnOneThreadAndWorksOnSeveral) {
    Random random(7);
    const Position position = random_position({5, 5}, 24, random);
    Budget first;
    Budget second;
    const Path path = learned_beam(position, {.width = 3100}, first).value();
    EXPECT_EQ(learned_beam(position, {.width = 3100}, second), path);
    EXPECT_EQ(first.nodes(), second.nodes());

    const Path shared = solve(position, {.width = 3100, .threads = 3}).value();
    EXPECT_TRUE(solves(position, shared));
    EXPECT_LE(shared.size(), path.size() + 4);
}

TEST(LearnedBeam, KeepsToItsWidthInStrides) {
    constexpr int width = 2000;
    Random random(11);
    for (const auto& [metric, most_children] : {std::pair(Metric::single, 2.6), std::pair(Metric::multi, 5.5)}) {
        const Position position = random_position({6, 6}, 0, random);
        Budget budget;
        const Path path = learned_beam(position, {.width = width, .metric = metric}, budget).value();
        EXPECT_TRUE(solves(position, path));
        const double per_depth = static_cast<double>(budget.nodes()) / length(path, metric);
        EXPECT_GT(per_depth, width);
        EXPECT_LT(per_depth, most_children * width);
    }
}

TEST(LearnedBeam, NarrowsWhenItIsLate) {
    Random random(12);
    const Position position = random_position({7, 7}, 0, random);
    Budget unhurried;
    Budget late;
    learned_beam(position, {.width = 1000}, unhurried);
    EXPECT_TRUE(solves(position, learned_beam(position, {.width = 1000, .time = Seconds(0)}, late).value()));
    EXPECT_LT(late.nodes(), unhurried.nodes() / 3);
}

TEST(LearnedBeam, EndsWithItsBudget) {
    Random random(8);
    Budget whole;
    Budget share(whole, 50'000);
    EXPECT_FALSE(learned_beam(random_position({7, 7}, 0, random), {.width = 10'000}, share));
    EXPECT_GE(whole.nodes(), 50'000U);
    EXPECT_LT(whole.nodes(), 53'000U);
}

}  // namespace
}  // namespace taquin::learned
