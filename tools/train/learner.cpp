#include "train/learner.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "puzzle/symmetry.hpp"
#include "train/symmetry.hpp"

namespace taquin::learned {

namespace {

/// Enough that a round seldom meets the boards of the last.
constexpr std::size_t explorer_count = 1024;
constexpr std::size_t examples_per_round = 32768;
constexpr std::size_t examples_per_batch = 1536;
constexpr double easy_walk = 200;
constexpr float warm_up_rounds = 30;
/// Errors count for no more than this, so that a few boards cannot swamp a batch.
constexpr float largest_error = 4;

/// The decay and the limit keep the sums within the 16 bits of the quantised net.
struct Pace {
    float rate;
    float decay;
    float limit;
};

template <class Vector>
void adam(Vector& __restrict weights, Vector& __restrict gradient, Vector& __restrict mean,
          Vector& __restrict mean_square, Pace pace) {
    float magnitude = 0;
    for (const float value : gradient) magnitude += std::abs(value);
    if (magnitude == 0) return;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        mean[i] += 0.1F * (gradient[i] - mean[i]);
        mean_square[i] += 0.005F * (gradient[i] * gradient[i] - mean_square[i]);
        const float weight =
            weights[i] - pace.rate * (mean[i] / std::sqrt(mean_square[i] + 1e-2F) + pace.decay * weights[i]);
        weights[i] = std::min(std::max(weight, -pace.limit), pace.limit);
        gradient[i] = 0;
    }
}

}  // namespace

Knowledge::Knowledge(Model start, double walk)
    : model(std::move(start)), mean(model.blocks()), mean_square(model.blocks()), longest_walk(walk) {}

Learner::Learner(const TrainerSettings& settings, Knowledge start)
    : knowledge(std::move(start)), settings_(&settings), gradient_(knowledge.model.blocks()) {}

bool Learner::stays_easy(std::size_t index) const {
    return static_cast<double>(index) < settings_->easy_share * explorer_count;
}

Explorer Learner::new_explorer(std::size_t index, Random& random) {
    const Shape drawn = settings_->shapes[random.below(settings_->shapes.size())];
    const int drawn_home = random.below(1000) < 1000 * settings_->other_homes ? random.below(drawn.cells()) : 0;
    const Symmetry symmetry = normalising_symmetry(drawn, drawn_home);
    const Shape shape = symmetry(drawn);
    const int home = symmetry(drawn, drawn_home);
    std::vector<Layout>& layouts = layouts_[{shape.rows, shape.cols, home}];
    if (layouts.empty()) layouts = layouts_for(shape, home, settings_->kind);
    return {layouts, settings_->kind.metric, settings_->explorer,
            stays_easy(index) ? easy_walk : knowledge.longest_walk, random};
}

/// If all set out together, the net would see nothing near the goal for hundreds of rounds.
void Learner::scatter_explorers(const Net& net, Random& random) {
    ExplorerSettings hasty = settings_->explorer;
    hasty.width = std::min(hasty.width, 6);
    while (explorers_.size() < explorer_count) {
        Explorer explorer = new_explorer(explorers_.size(), random);
        const int until = explorer.depths_left() - random.below(explorer.depths_left() / 2 + 1);
        while (!explorer.finished() && explorer.depths_left() > until) explorer.advance(net, hasty, random);
        if (!explorer.finished()) explorers_.push_back(std::move(explorer));
    }
}

RoundReport Learner::run_round(int round) {
    Random random(Random::mix(settings_->seed) + round);
    const Net net = knowledge.model.quantised(settings_->kind);
    if (explorers_.empty()) scatter_explorers(net, random);
    std::vector<Lesson> lessons;
    for (std::size_t examples = 0; examples < examples_per_round;) {
        const std::size_t index = random.below(explorers_.size());
        Explorer& explorer = explorers_[index];
        for (Lesson& lesson : explorer.advance(net, settings_->explorer, random))
            examples += lessons.emplace_back(std::move(lesson)).examples.size();
        if (!explorer.finished()) continue;
        // Only the goal anchors the scores: they grow without end unless most explorers get there.
        const double change = explorer.solved() ? 1.002 : 0.99;
        if (!stays_easy(index))
            knowledge.longest_walk = std::clamp(knowledge.longest_walk * change, easiest_walk, settings_->longest_walk);
        explorer = new_explorer(index, random);
    }

    const auto done = static_cast<float>(round);
    const float rate = settings_->rate * std::min((done + 1) / warm_up_rounds, 1.F) * (1 - done / settings_->rounds);
    RoundReport report;
    std::size_t batch = 0;
    for (const Lesson& lesson : lessons) {
        learn(lesson, report);
        batch += lesson.examples.size();
        if (batch < examples_per_batch && &lesson != &lessons.back()) continue;
        update_weights(rate);
        batch = 0;
    }
    return report;
}

void Learner::learn(Lesson lesson, RoundReport& report) {
    // Scores count from the goal's, or the solved part of a large board would add its noise to them all.
    lesson.examples.push_back({to_tiles(Position::goal(lesson.layout->shape(), lesson.layout->home())), 0, 0});
    std::vector<float> errors = backprop_.forward(knowledge.model, lesson);
    const float of_goal = errors.back();
    errors.pop_back();
    std::vector<float> totals(settings_->explorer.depths);
    std::vector<float> counts(settings_->explorer.depths);
    for (std::size_t index = 0; index < errors.size(); ++index) {
        const Example& example = lesson.examples[index];
        errors[index] -= of_goal + example.excess;
        totals[example.depth] += errors[index];
        counts[example.depth] += 1;
    }
    for (std::size_t index = 0; index < errors.size(); ++index) {
        const Example& example = lesson.examples[index];
        const float shared = totals[example.depth] / counts[example.depth];
        float& error = errors[index];
        report.excess += example.excess;
        report.examples += 1;
        report.loss += (error - shared) * (error - shared);
        error = std::clamp(error - shared + settings_->shared_error * shared, -largest_error, largest_error);
    }
    errors.push_back(-std::reduce(errors.begin(), errors.end()));
    backprop_.backward(knowledge.model, errors, gradient_);
}

void Learner::update_weights(float rate) {
    if (settings_->symmetric) tie_orientations(gradient_, 1);
    if (settings_->kind.sight == Sight::local) {
        // With no weight on the rectified units, a score is a sum over the patches.
        for (Model* model : {&gradient_, &knowledge.model})
            std::fill(model->output().begin() + 1, model->output().end(), 0);
    }
    const auto update = [&](auto part, auto pace_of) {
        for (int index = 0; index < std::ssize(gradient_.*part); ++index) {
            adam((knowledge.model.*part)[index], (gradient_.*part)[index], (knowledge.mean.*part)[index],
                 (knowledge.mean_square.*part)[index], pace_of(index));
        }
    };
    // A board has hundreds of terms, and they tend to drift together.
    update(&Model::head, [&](int index) {
        return index <= input_count ? Pace{rate, 0.02F, 8} : Pace{rate / 8, 0.02F, 1};
    });
    update(&Model::features, [&](int) { return Pace{rate, 0.01F, 1}; });
}

}  // namespace taquin::learned
