#include <gtest/gtest.h>

#include <cstdlib>

#include "nets/embedded_nets.hpp"
#include "nets/evaluator.hpp"
#include "paths/learned/beam.hpp"
#include "paths/learned/learned_search.hpp"
#include "puzzle/random.hpp"
#include "taquin/error.hpp"

namespace taquin::learned {
namespace {

constexpr std::array<Shape, 5> shapes{{{3, 3}, {5, 5}, {4, 7}, {9, 8}, {10, 10}}};

Net shipped_net() { return Net::from_bytes(embedded_net("any")); }

/// Every sum overflows in this one.
Net noise_net(Dimensions dimensions = {max_side}) {
    Net net(dimensions);
    Random random(1);
    for (const std::span<std::byte> bytes :
         {as_writable_bytes(std::span(net.weights)), as_writable_bytes(std::span(net.units)),
          as_writable_bytes(std::span(net.features))}) {
        for (std::byte& byte : bytes) byte = static_cast<std::byte>(random.next());
    }
    for (int block = 0; block < dimensions.channel_blocks; ++block)
        net.features[net.features_of(block) - net.features.data()] = {};
    return net;
}

Evaluator portable_evaluator(const Net& net, const Layout& layout) {
    if (std::getenv("TAQUIN_PORTABLE") != nullptr) return {net, layout};
    setenv("TAQUIN_PORTABLE", "1", 1);
    Evaluator evaluator(net, layout);
    unsetenv("TAQUIN_PORTABLE");
    return evaluator;
}

std::optional<Path> solve(const Position& position, const BeamSettings& settings) {
    Budget budget;
    return learned_beam(position, settings, budget);
}

TEST(Evaluator, GivesOneScoreHoweverItReachesABoard) {
    Random random(2);
    for (const Net& net : {shipped_net(), noise_net(), noise_net({max_side, 3, 2})}) {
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

TEST(Evaluator, PortableCodeGivesTheSameBits) {
    Random random(3);
    for (const Net& net : {shipped_net(), noise_net(), noise_net({max_side, 3, 2})}) {
        for (const Shape shape : shapes) {
            const Layout layout(shape, 0);
            Evaluator best(net, layout);
            Evaluator portable = portable_evaluator(net, layout);
            for (int board = 0; board < 50; ++board) {
                const Position position = random_position(shape, 0, random);
                best.load(to_tiles(position).data());
                portable.load(to_tiles(position).data());
                ASSERT_EQ(best.score(), portable.score());
                const Move move = position.blank < shape.cols ? Move::down : Move::up;
                ASSERT_EQ(best.score_after(position.blank, move), portable.score_after(position.blank, move));
            }
        }
    }
}

TEST(Net, TakesItsDimensionsFromItsBytes) {
    // The shipped net, as the last of three blocks of channels and of two blocks of units.
    const Net narrow = shipped_net();
    Net wide({narrow.dimensions.side, 3, 2});
    wide.weights.back() = narrow.weights[0];
    wide.units.back() = narrow.units[0];
    std::ranges::copy_backward(narrow.features, wide.features.end());

    const Net loaded = Net::from_bytes(wide.to_bytes());
    EXPECT_EQ(loaded.dimensions.channel_blocks, 3);
    EXPECT_EQ(loaded.dimensions.unit_blocks, 2);
    Random random(9);
    const Position position = random_position({6, 5}, 0, random);
    Budget first;
    Budget second;
    const Path path = beam_search(narrow, position, {.width = 50}, first).value();
    EXPECT_EQ(beam_search(loaded, position, {.width = 50}, second), path);
    EXPECT_EQ(first.nodes(), second.nodes());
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
    expect_refusal(spoilt(12), "out of range");
    expect_refusal(spoilt(14), "out of range");
    expect_refusal(spoilt(15), "out of range");
    expect_refusal(std::span(good).first(good.size() - 1), "bytes");
    expect_refusal(spoilt(100), "checksum");
    expect_refusal(spoilt(good.size() - 1), "checksum");
}

TEST(LearnedBeam, ServesSidesFromThreeToNine) {
    for (const Shape shape : {Shape{3, 3}, Shape{3, 9}, Shape{9, 9}}) EXPECT_TRUE(has_net(shape));
    for (const Shape shape : {Shape{2, 5}, Shape{5, 2}, Shape{10, 9}, Shape{3, 10}}) {
        EXPECT_FALSE(has_net(shape));
        EXPECT_FALSE(solve(Position::goal(shape, 0), {}));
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
