#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <tuple>
#include <vector>

#include "train/backprop.hpp"
#include "train/explorer.hpp"

namespace taquin::learned {

struct TrainerSettings {
    /// Each new board has one of these, drawn evenly.
    std::vector<Shape> shapes;
    /// The share of boards whose blank has its home on a random cell, not on the first.
    double other_homes = 0;
    /// The share of explorers that stay with short walks. A long path spends too few of its boards near the goal.
    double easy_share = 0;
    std::uint64_t seed = 1;
    int rounds = 1000;
    /// The learning rate at its peak. It falls evenly to nothing over the rounds.
    float rate = 0.002F;
    /// The weight of the error that the boards of one depth share, which a beam does not feel, against the rest.
    float shared_error = 0.3F;
    ExplorerSettings explorer;
};

/// Means over a round, in moves.
struct RoundReport {
    double examples = 0;
    double excess = 0;
    /// Of the squared error, less the part that the boards of one depth share.
    double loss = 0;
};

/// Value iteration on search trees: in each round some explorers advance with the net as it is, and Adam then fits the
/// model to their lessons.
class Trainer {
public:
    /// A model that is already `trained` meets hard boards at once.
    Trainer(TrainerSettings settings, Model model, bool trained);

    RoundReport run_round();
    int rounds_done() const { return static_cast<int>(progress_.rounds); }
    double longest_walk() const { return progress_.longest_walk; }
    const Model& model() const { return model_; }

    /// Drops the explorers, which a checkpoint does not hold, so that a resumed run goes on just as this one does.
    void save(const std::filesystem::path& checkpoint);
    /// Throws Error if the file is no checkpoint for a model of these dimensions.
    void resume(const std::filesystem::path& checkpoint);

private:
    Explorer new_explorer(std::size_t index, Random& random);
    bool stays_easy(std::size_t index) const;
    void learn(const Lesson& lesson, RoundReport& report);
    void update_weights();

    TrainerSettings settings_;
    Model model_;
    Model gradient_;
    Model mean_;
    Model mean_square_;
    struct {
        std::int64_t rounds;
        double longest_walk;
    } progress_;

    std::map<std::tuple<int, int, int>, Layout> layouts_;
    std::vector<Explorer> explorers_;
    Backprop backprop_;
};

}  // namespace taquin::learned
