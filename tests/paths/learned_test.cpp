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
    Random random(2);
    for (const Net& net : {shipped_net(), noise_net(), noise_net(3)}) {
        for (const Shape shape : shapes) {
            const Layout layout(shape, random.below(shape.cells()));
            Position position = random_position(shape, layout.home(), random);
            Evaluator follower(net, layout);
            follower.load(to_tiles(position).data());
            for (int step = 0; step < 100; ++step) {
                const int blank = position.blank;
                const Move move = all_moves[random.below(4)];
                if (!position.apply(move)) continue;
                const int foreseen = follower.score_after(blank, move);
                follower.load(to_tiles(position).data());
                Evaluator fresh(net, layout);
                fresh.load(to_tiles(position).data());
                ASSERT_EQ(foreseen, fresh.score());
                ASSERT_EQ(follower.score(), fresh.score());
                ASSERT_EQ(follower.distance(), manhattan_distance(position));
            }
        }
    }
}

void expect_same_bits(const Net& net, Shape shape) {
    Random random(3);
    const Layout layout(shape, 0);
    Evaluator fast(net, layout);
    Evaluator portable(net, layout, false);
    for (int board = 0; board < 50; ++board) {
        const Position position = random_position(shape, 0, random);
        fast.load(to_tiles(position).data());
        portable.load(to_tiles(position).data());
        ASSERT_EQ(fast.score(), portable.score());
        const Move move = position.blank < shape.cols ? Move::down : Move::up;
        ASSERT_EQ(fast.score_after(position.blank, move), portable.score_after(position.blank, move));
    }
}

TEST(Evaluator, PortableCodeGivesTheSameBits) {
    for (const Net& net : {shipped_net(), noise_net(), noise_net(3)}) {
        for (const Shape shape : shapes) expect_same_bits(net, shape);
    }
}

TEST(LocalScore, AgreesWithTheNetAsItWasTrained) {
    const Net net = shipped_net("local");
    Random random(9);
    for (const Shape shape : shapes) {
        const Layout layout(shape, random.below(shape.cells()), Sight::local);
        Evaluator evaluator(net, layout);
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
                const int change = evaluator.score_after(position.blank, move) - evaluator.score();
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
