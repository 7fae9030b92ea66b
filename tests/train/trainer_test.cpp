#include "train/trainer.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <cmath>
#include <numeric>

#include "nets/embedded_nets.hpp"
#include "puzzle/symmetry.hpp"
#include "taquin/error.hpp"
#include "train/symmetry.hpp"

namespace taquin::learned {
namespace {

Net shipped_net() { return Net::from_bytes(embedded_net("any")); }

/// The boards along a random walk from a uniform one.
Lesson wander(const Layout& layout, int count, Random& random) {
    Lesson lesson{&layout, {}};
    Position position = random_position(layout.shape(), layout.home(), random);
    while (std::ssize(lesson.examples) < count) {
        for (int step = 0; step < 3; ++step) position.apply(all_moves[random.below(4)]);
        lesson.examples.push_back({to_tiles(position), 0, 0});
    }
    return lesson;
}

Net wide_net() {
    Random random(4);
    return Model::random(3, random).quantised({});
}

TEST(Model, SurvivesTheWayFromIntegersAndBack) {
    for (const Net& net : {shipped_net(), wide_net()}) {
        EXPECT_TRUE(Model::from_net(net).quantised(net.kind).to_bytes() == net.to_bytes());
    }
}

void expect_agreement(const Net& net) {
    const Model model = Model::from_net(net);
    Random random(1);
    Backprop backprop;
    for (const Shape shape : {Shape{4, 3}, Shape{5, 5}, Shape{8, 6}, Shape{10, 10}}) {
        const Layout layout(shape, 1);
        Evaluator evaluator(net, layout);
        Lesson lesson = wander(layout, 100, random);
        lesson.examples.push_back({to_tiles(Position::goal(shape, 1)), 0, 0});
        const std::vector<float> excesses = backprop.forward(model, lesson);
        for (std::size_t index = 0; index < excesses.size(); ++index) {
            evaluator.load(lesson.examples[index].tiles.data());
            EXPECT_NEAR(1.0 * evaluator.score() / score_one - evaluator.distance(), excesses[index] - excesses.back(),
                        0.5);
        }
    }
}

TEST(Model, AgreesWithItsQuantisedNet) {
    expect_agreement(shipped_net());
    expect_agreement(wide_net());
}

TEST(Model, AgreesWithItsQuantisedNetWhereAPoolPassesFifteenBits) {
    // A patch's output is full only if the tile in its middle is not at home, so the goal's pool stays small.
    Model model(2);
    model.head[0][0] = 1;
    model.output()[0] = 1;
    for (int block = 0; block < model.blocks(); ++block) {
        for (int code = 0; code < code_count; ++code)
            model.features_of(block)[feature::patch_slots + 4 * code_count + code][0] = code == code_of(0, 0) ? 0 : 1;
    }
    expect_agreement(model.quantised({}));
}

void expect_true_gradient(int blocks) {
    Random random(2);
    const Layout layout({5, 4}, 5);
    Model model = Model::random(blocks, random);
    const Lesson lesson = wander(layout, 12, random);
    std::vector<float> errors(lesson.examples.size());
    for (float& error : errors) error = random_signed(random);
    Backprop backprop;
    const auto loss = [&] {
        const std::vector<float> excesses = backprop.forward(model, lesson);
        return std::inner_product(errors.begin(), errors.end(), excesses.begin(), 0.0);
    };
    const double middle = loss();
    Model gradient(blocks);
    backprop.backward(model, errors, gradient);

    double squares = 0;
    double squared_misses = 0;
    const auto check = [&](auto& weights, const auto& slopes) {
        const int place = random.below(weights.size());
        const float original = weights[place];
        weights[place] = original + 0.001F;
        const double above = loss();
        weights[place] = original - 0.001F;
        const double below = loss();
        weights[place] = original;
        // A rectified unit has no slope at its kink.
        if (std::abs(above + below - 2 * middle) > 1e-5) return;
        const double slope = (above - below) / 0.002;
        squares += slope * slope;
        squared_misses += std::pow(slope - slopes[place], 2);
    };
    for (std::size_t index = 0; index < model.head.size(); ++index) check(model.head[index], gradient.head[index]);
    for (std::size_t index = 0; index < model.features.size(); ++index) {
        if (index % feature::count != feature::none) check(model.features[index], gradient.features[index]);
    }
    EXPECT_GT(squares, 1);
    EXPECT_LT(squared_misses, squares / 1000);
}

TEST(Backprop, MatchesFiniteDifferences) {
    expect_true_gradient(1);
    expect_true_gradient(2);
}

TEST(Symmetry, MakesALocalNetScoreABoardAndItsReflectionsAlike) {
    Random random(5);
    Model model = Model::random(1, random);
    tie_orientations(model, 0.3F);
    const Net net = model.quantised({.sight = Sight::local});
    const auto score = [&](const Position& position) {
        const Layout layout(position.shape, position.home(), Sight::local);
        Evaluator evaluator(net, layout);
        evaluator.load(to_tiles(position).data());
        return evaluator.score();
    };
    const Position position = random_position({6, 4}, 9, random);
    EXPECT_NE(score(position), manhattan_distance(position) * score_one);
    for (int way = 1; way < 8; ++way)
        EXPECT_EQ(score(Symmetry{(way & 1) != 0, (way & 2) != 0, (way & 4) != 0}(position)), score(position));
}

TEST(Trainer, RepeatsItselfOnTwoThreadsAndResumes) {
    const std::filesystem::path file = ::testing::TempDir() + "taquin-checkpoint-" + std::to_string(getpid());
    const TrainerSettings settings{.shapes = {{4, 4}, {3, 4}}, .kind = {Metric::multi}, .rounds = 4, .threads = 2};
    Random random(3);
    const Model start = Model::random(1, random);
    Trainer first(settings, start, false);
    Trainer again(settings, start, false);
    first.run_rounds();
    again.run_rounds();
    EXPECT_TRUE(first.net().to_bytes() == again.net().to_bytes());
    EXPECT_FALSE(first.net().to_bytes() == start.quantised(settings.kind).to_bytes());

    first.save(file);
    Trainer resumed(settings, Model(1), false);
    resumed.resume(file);
    EXPECT_EQ(resumed.rounds_done(), 2);
    EXPECT_TRUE(resumed.net().to_bytes() == first.net().to_bytes());
    EXPECT_THROW(Trainer(settings, Model(2), false).resume(file), Error);
    std::filesystem::remove(file);
}

}  // namespace
}  // namespace taquin::learned
