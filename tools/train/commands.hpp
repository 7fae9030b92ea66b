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
    /// The width of a net that starts from random weights.
    int channels = block_channels;
    int units = block_units;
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
