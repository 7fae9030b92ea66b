#include "train/trainer.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "platform/threads.hpp"
#include "taquin/error.hpp"
#include "train/files.hpp"
#include "train/symmetry.hpp"

namespace taquin::learned {

namespace {

/// The bytes of a checkpoint, in order.
std::vector<std::span<std::byte>> parts_of(Knowledge& knowledge, int& rounds) {
    std::vector<std::span<std::byte>> parts{as_writable_bytes(std::span(&rounds, 1)),
                                            as_writable_bytes(std::span(&knowledge.longest_walk, 1))};
    for (Model* model : {&knowledge.model, &knowledge.mean, &knowledge.mean_square}) {
        parts.push_back(as_writable_bytes(std::span(model->head)));
        parts.push_back(as_writable_bytes(std::span(model->features)));
    }
    return parts;
}

/// Moves each of the weights by a share of its way to the other's.
void blend(auto& vectors, const auto& others, float share) {
    for (std::size_t index = 0; index < vectors.size(); ++index) {
        for (std::size_t i = 0; i < vectors[index].size(); ++i)
            vectors[index][i] += share * (others[index][i] - vectors[index][i]);
    }
}

}  // namespace

Trainer::Trainer(TrainerSettings settings, Model model, bool trained) : settings_(std::move(settings)) {
    // Random weights keep their spread, and trained ones their size.
    if (settings_.symmetric) tie_orientations(model, trained ? 1.F / 8 : 1 / std::sqrt(8.F));
    for (int thread = 0; thread < settings_.threads; ++thread)
        learners_.emplace_back(settings_, Knowledge(model, trained ? settings_.longest_walk : easiest_walk));
}

RoundReport Trainer::run_rounds() {
    const int count = std::min(settings_.threads, settings_.rounds - rounds_done_);
    std::vector<RoundReport> reports(count);
    run_on_threads(count, [&](int thread) { reports[thread] = learners_[thread].run_round(rounds_done_ + thread); });
    rounds_done_ += count;
    average();

    RoundReport total;
    for (const RoundReport& report : reports)
        total = {total.examples + report.examples, total.excess + report.excess, total.loss + report.loss};
    return total;
}

// The moments stay each learner's own.
void Trainer::average() {
    Knowledge& mean = learners_[0].knowledge;
    for (std::size_t index = 1; index < learners_.size(); ++index) {
        const Knowledge& other = learners_[index].knowledge;
        const float share = 1 / static_cast<float>(index + 1);
        blend(mean.model.head, other.model.head, share);
        blend(mean.model.features, other.model.features, share);
        mean.longest_walk += share * (other.longest_walk - mean.longest_walk);
    }
    for (std::size_t index = 1; index < learners_.size(); ++index) {
        learners_[index].knowledge.model = mean.model;
        learners_[index].knowledge.longest_walk = mean.longest_walk;
    }
}

void Trainer::save(const std::filesystem::path& checkpoint) {
    std::vector<std::byte> bytes;
    for (const auto part : parts_of(learners_[0].knowledge, rounds_done_))
        bytes.insert(bytes.end(), part.begin(), part.end());
    write_file(checkpoint, bytes);
}

void Trainer::resume(const std::filesystem::path& checkpoint) {
    const std::vector<std::byte> bytes = read_file(checkpoint);
    for (Learner& learner : learners_) {
        const auto parts = parts_of(learner.knowledge, rounds_done_);
        std::size_t size = 0;
        for (const auto part : parts) size += part.size();
        if (size != bytes.size()) throw Error(checkpoint.string() + " is no checkpoint for this width of net");
        for (const std::byte* next = bytes.data(); const auto part : parts) {
            std::memcpy(part.data(), next, part.size());
            next += part.size();
        }
    }
    if (rounds_done_ < 0 || rounds_done_ > settings_.rounds)
        throw Error(checkpoint.string() + " is not from a run of this many rounds");
}

}  // namespace taquin::learned
