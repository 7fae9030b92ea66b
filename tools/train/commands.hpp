#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "paths/learned/learned_search.hpp"
#include "taquin/error.hpp"
#include "train/trainer.hpp"

namespace taquin::learned {

struct TrainCommand {
    std::string net;
    /// The net to start from; random weights if empty.
    std::string start;
    /// Of each window. A wider net to start from keeps its own.
    int channels = 2 * block_channels;
    TrainerSettings settings;
};

/// Writes the net and a checkpoint beside it at intervals, and prints its progress.
void train(const TrainCommand& command);

struct MeasureCommand {
    std::string net;
    std::vector<Shape> shapes;
    int home = 0;
    int boards = 100;
    std::uint64_t seed = 1;
    BeamSettings beam{.width = 100};
};

/// Prints the mean length for each shape.
void measure(const MeasureCommand& command);

}  // namespace taquin::learned
