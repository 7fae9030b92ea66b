#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "train/backprop.hpp"
#include "train/settings.hpp"

namespace taquin::learned {

inline constexpr double easiest_walk = 16;

/// All that training changes, but for the explorers.
struct Knowledge {
    Knowledge(Model start, double walk);

    Model model;
    /// Adam's moments.
    Model mean;
    Model mean_square;
    double longest_walk;
};

/// Sums over a round, in moves.
struct RoundReport {
    double examples = 0;
    double excess = 0;
    /// Of the squared error, less the part that the boards of one depth share.
    double loss = 0;
};

/// One thread's value iteration on search trees: in each round some explorers advance with the net as it is, and Adam
/// then fits the model to their lessons.
class Learner {
public:
    /// The settings must outlive it.
    Learner(const TrainerSettings& settings, Knowledge start);

    RoundReport run_round(int round);

    Knowledge knowledge;

private:
    Explorer new_explorer(std::size_t index, Random& random);
    void scatter_explorers(const Net& net, Random& random);
    bool stays_easy(std::size_t index) const;
    void learn(Lesson lesson, RoundReport& report);
    void update_weights(float rate);

    const TrainerSettings* settings_;
    Model gradient_;
    std::map<std::tuple<int, int, int>, std::vector<Layout>> layouts_;
    std::vector<Explorer> explorers_;
    Backprop backprop_;
};

}  // namespace taquin::learned
