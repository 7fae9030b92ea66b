#include "train/trainer.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "puzzle/symmetry.hpp"
#include "taquin/error.hpp"
#include "train/files.hpp"

namespace taquin::learned {

namespace {

constexpr std::size_t explorer_count = 256;
constexpr std::size_t examples_per_round = 32768;
constexpr std::size_t examples_per_batch = 1536;
constexpr double easiest_walk = 16;
constexpr double easy_walk = 200;
constexpr double hardest_walk = 1e6;
constexpr float warm_up_rounds = 30;
/// Errors count for no more than this, so that a few boards cannot swamp a batch.
constexpr float largest_error = 4;

/// The decay and the limit keep the sums within the 16 bits of the quantised net.
struct Pace {
    float rate;
    float decay;
    float limit;
};

void adam(float* __restrict weights, float* __restrict gradient, float* __restrict mean, float* __restrict mean_square,
          Pace pace) {
    for (int i = 0; i < block_channels; ++i) {
        mean[i] += 0.1F * (gradient[i] - mean[i]);
        mean_square[i] += 0.005F * (gradient[i] * gradient[i] - mean_square[i]);
        const float weight =
            weights[i] - pace.rate * (mean[i] / std::sqrt(mean_square[i] + 1e-2F) + pace.decay * weights[i]);
        weights[i] = std::min(std::max(weight, -pace.limit), pace.limit);
        gradient[i] = 0;
    }
}

}  // namespace

Trainer::Trainer(TrainerSettings settings, Model model, bool trained)
    : settings_(std::move(settings)),
      model_(std::move(model)),
      gradient_(model_.dimensions()),
      mean_(model_.dimensions()),
      mean_square_(model_.dimensions()),
      progress_{0, trained ? hardest_walk : easiest_walk} {}

bool Trainer::stays_easy(std::size_t index) const {
    return static_cast<double>(index) < settings_.easy_share * explorer_count;
}

Explorer Trainer::new_explorer(std::size_t index, Random& random) {
    const Shape drawn = settings_.shapes[random.below(settings_.shapes.size())];
    const int drawn_home = random.below(1000) < 1000 * settings_.other_homes ? random.below(drawn.cells()) : 0;
    const Symmetry symmetry = normalising_symmetry(drawn, drawn_home);
    const Shape shape = symmetry(drawn);
    const int home = symmetry(drawn, drawn_home);
    return {layouts_.try_emplace({shape.rows, shape.cols, home}, shape, home).first->second, settings_.explorer,
            stays_easy(index) ? easy_walk : progress_.longest_walk, random};
}

RoundReport Trainer::run_round() {
    Random random(Random::mix(settings_.seed) + progress_.rounds);
    while (explorers_.size() < explorer_count) explorers_.push_back(new_explorer(explorers_.size(), random));

    const Net net = model_.quantised();
    std::vector<Lesson> lessons;
    for (std::size_t examples = 0; examples < examples_per_round;) {
        const std::size_t index = random.below(explorers_.size());
        Explorer& explorer = explorers_[index];
        examples += lessons.emplace_back(explorer.advance(net, settings_.explorer, random)).examples.size();
        if (!explorer.finished()) continue;
        // Only the goal anchors the scores: they grow without end unless most explorers get there.
        const double change = explorer.solved() ? 1.002 : 0.99;
        if (!stays_easy(index))
            progress_.longest_walk = std::clamp(progress_.longest_walk * change, easiest_walk, hardest_walk);
        explorer = new_explorer(index, random);
    }

    RoundReport report;
    std::size_t batch = 0;
    for (const Lesson& lesson : lessons) {
        learn(lesson, report);
        batch += lesson.examples.size();
        if (batch < examples_per_batch && &lesson != &lessons.back()) continue;
        update_weights();
        batch = 0;
    }
    ++progress_.rounds;
    return {report.examples, report.excess / report.examples, report.loss / report.examples};
}

void Trainer::learn(const Lesson& lesson, RoundReport& report) {
    std::vector<float> errors = backprop_.forward(model_, lesson);
    std::vector<float> totals(settings_.explorer.depths);
    std::vector<float> counts(settings_.explorer.depths);
    for (std::size_t index = 0; index < errors.size(); ++index) {
        const Example& example = lesson.examples[index];
        errors[index] -= example.excess;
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
        error = std::clamp(error - shared + settings_.shared_error * shared, -largest_error, largest_error);
    }
    backprop_.backward(model_, errors, gradient_);
}

void Trainer::update_weights() {
    const auto round = static_cast<float>(progress_.rounds);
    const float rate = settings_.rate * std::min((round + 1) / warm_up_rounds, 1.F) * (1 - round / settings_.rounds);
    const Pace head{rate, 0.02F, 8};
    const Pace shared{rate, 0.01F, 1};
    const int side = model_.dimensions().side;
    // The whole board's window sums many more weights than the others, and they tend to drift together.
    const Pace whole{rate * 6 / static_cast<float>(side * side), 0.1F, 0.5F};
    for (int index = 0; index < std::ssize(model_.vectors()); ++index) {
        Floats& gradient = gradient_.vectors()[index];
        float magnitude = 0;
        for (const float value : gradient) magnitude += std::abs(value);
        if (magnitude == 0) continue;
        const bool in_whole = (index - model_.head_vectors()) % model_.features() >= feature_count(0);
        adam(model_.vectors()[index].data(), gradient.data(), mean_.vectors()[index].data(),
             mean_square_.vectors()[index].data(), index < model_.head_vectors() ? head : (in_whole ? whole : shared));
    }
}

void Trainer::save(const std::filesystem::path& checkpoint) {
    std::vector<std::byte> bytes(sizeof progress_);
    std::memcpy(bytes.data(), &progress_, sizeof progress_);
    for (const Model* part : {&model_, &mean_, &mean_square_}) {
        const std::span<const std::byte> weights = std::as_bytes(std::span(part->vectors()));
        bytes.insert(bytes.end(), weights.begin(), weights.end());
    }
    write_file(checkpoint, bytes);
    explorers_.clear();
}

void Trainer::resume(const std::filesystem::path& checkpoint) {
    const std::vector<std::byte> bytes = read_file(checkpoint);
    const std::size_t part_size = model_.vectors().size() * sizeof(Floats);
    if (bytes.size() != sizeof progress_ + 3 * part_size) {
        throw Error(checkpoint.string() + " is no checkpoint for these shapes and this width of net");
    }
    std::memcpy(&progress_, bytes.data(), sizeof progress_);
    if (progress_.rounds < 0 || progress_.rounds > settings_.rounds) {
        throw Error(checkpoint.string() + " is not from a run of this many rounds");
    }
    const std::byte* next = bytes.data() + sizeof progress_;
    for (Model* part : {&model_, &mean_, &mean_square_}) {
        std::memcpy(part->vectors().data(), next, part_size);
        next += part_size;
    }
}

}  // namespace taquin::learned
