#pragma once

#include <cstdint>
#include <vector>

#include "train/explorer.hpp"

namespace taquin::learned {

struct TrainerSettings {
    /// Each new board has one of these, drawn evenly.
    std::vector<Shape> shapes;
    Kind kind;
    /// The share of boards whose blank has its home on a random cell, not on the first.
    double other_homes = 0.1;
    /// The share of explorers that stay with short walks. A long path spends too few of its boards near the goal.
    double easy_share = 0.2;
    /// Of the random walks that make the boards. Long ones end on uniform boards.
    double longest_walk = 1e6;
    std::uint64_t seed = 1;
    /// Of all threads together.
    int rounds = 3000;
    int threads = 1;
    /// The learning rate at its peak. It falls evenly to nothing over the rounds.
    float rate = 0.0007F;
    /// The weight of the error that the boards of one depth share, which a beam does not feel, against the rest.
    float shared_error = 0.1F;
    /// Whether the patches' filters are tied to their reflections.
    bool symmetric = false;
    ExplorerSettings explorer;
};

}  // namespace taquin::learned
