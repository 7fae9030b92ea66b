#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>

#include "train/learner.hpp"

namespace taquin::learned {

/// Runs a learner on each thread. After each round they all go on from the mean of what they know.
class Trainer {
public:
    /// A model that is already `trained` meets hard boards at once.
    Trainer(TrainerSettings settings, Model model, bool trained);
    Trainer(const Trainer&) = delete;
    Trainer& operator=(const Trainer&) = delete;

    /// One on each thread.
    RoundReport run_rounds();
    int rounds_done() const { return rounds_done_; }
    double longest_walk() const { return learners_[0].knowledge.longest_walk; }
    Net net() const { return learners_[0].knowledge.model.quantised(settings_.kind); }

    /// All but the explorers: a resumed run sends out new ones.
    void save(const std::filesystem::path& checkpoint);
    /// Throws Error if the file is no checkpoint for a model of this width.
    void resume(const std::filesystem::path& checkpoint);

private:
    void average();

    TrainerSettings settings_;
    std::deque<Learner> learners_;
    int rounds_done_ = 0;
};

}  // namespace taquin::learned
