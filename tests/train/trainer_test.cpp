#include "train/trainer.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <cmath>
#include <numeric>

#include "nets/embedded_nets.hpp"
#include "taquin/error.hpp"
#include "train/files.hpp"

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
    return Model::random({max_side, 2, 3}, random).quantised();
}

TEST(Model, SurvivesTheWayFromIntegersAndBack) {
    for (const Net& net : {shipped_net(), wide_net()}) {
        EXPECT_TRUE(Model::from_net(net, net.dimensions.side).quantised().to_bytes() == net.to_bytes());
    }
}

void expect_agreement(const Net& net) {
    const Model model = Model::from_net(net, net.dimensions.side);
    Random random(1);
    Backprop backprop;
    for (const Shape shape : {Shape{4, 3}, Shape{5, 5}, Shape{8, 6}, Shape{10, 10}}) {
        const Layout layout(shape, 1);
        Evaluator evaluator(net, layout);
        const Lesson lesson = wander(layout, 100, random);
        const std::vector<float> excesses = backprop.forward(model, lesson);
        for (std::size_t index = 0; index < excesses.size(); ++index) {
            evaluator.load(lesson.examples[index].tiles.data());
            EXPECT_NEAR(1.0 * evaluator.score() / score_one - evaluator.distance(), excesses[index], 0.5);
        }
    }
}

TEST(Model, AgreesWithItsQuantisedNet) {
    expect_agreement(shipped_net());
    expect_agreement(wide_net());
}

void expect_true_gradient(Dimensions dimensions) {
    Random random(2);
    const Layout layout({5, 4}, 5);
    Model model = Model::random(dimensions, random);
    const Lesson lesson = wander(layout, 12, random);
    std::vector<float> errors(lesson.examples.size());
    for (float& error : errors) error = random_signed(random);
    Backprop backprop;
    const auto loss = [&] {
        const std::vector<float> excesses = backprop.forward(model, lesson);
        return std::inner_product(errors.begin(), errors.end(), excesses.begin(), 0.0);
    };
    loss();
    Model gradient(dimensions);
    backprop.backward(model, errors, gradient);

    double squares = 0;
    double squared_misses = 0;
    for (int index = 0; index < std::ssize(model.vectors()); ++index) {
        if ((index - model.head_vectors()) % model.features() == 0) continue;  // Feature 0 is no weight.
        const int channel = random.below(block_channels);
        float& weight = model.vectors()[index][channel];
        const float original = weight;
        weight = original + 0.001F;
        const double above = loss();
        weight = original - 0.001F;
        const double slope = (above - loss()) / 0.002;
        weight = original;
        squares += slope * slope;
        squared_misses += std::pow(slope - gradient.vectors()[index][channel], 2);
    }
    EXPECT_LT(squared_misses, squares / 1000);
}

TEST(Backprop, MatchesFiniteDifferences) {
    expect_true_gradient({5});
    expect_true_gradient({5, 2, 2});
}

TEST(Trainer, ResumesJustWhereItStopped) {
    const std::filesystem::path file = testing::TempDir() + "taquin-checkpoint-" + std::to_string(getpid());
    const TrainerSettings settings{.shapes = {{4, 4}, {3, 4}}, .other_homes = 0.5, .rounds = 2};
    Random random(3);
    Trainer first(settings, Model::random({4, 2, 1}, random), false);
    first.run_round();
    const std::vector<std::byte> halfway = first.model().quantised().to_bytes();
    first.save(file);
    first.run_round();

    Trainer second(settings, Model({4, 2, 1}), false);
    second.resume(file);
    EXPECT_EQ(second.rounds_done(), 1);
    second.run_round();
    EXPECT_TRUE(second.model().quantised().to_bytes() == first.model().quantised().to_bytes());
    EXPECT_FALSE(second.model().quantised().to_bytes() == halfway);

    EXPECT_THROW(Trainer({.shapes = {{5, 5}}}, Model(Dimensions{5}), false).resume(file), Error);
    std::filesystem::remove(file);
}

}  // namespace
}  // namespace taquin::learned
