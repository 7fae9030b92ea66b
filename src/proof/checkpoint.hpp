#pragma once

#include <filesystem>
#include <memory>

#include "proof/checkpoint_format.hpp"

namespace taquin {

/// A file that holds the progress of any puzzles, and that no other process can use meanwhile. Threads may share it.
class Checkpoint {
public:
    /// All callers in the process share one object for a file. Throws Error, and leaves the file as it is, if it is
    /// damaged or another process has it.
    static std::shared_ptr<Checkpoint> open(const std::filesystem::path& file);
    virtual ~Checkpoint() = default;

    /// This puzzle's record, which is empty if there is none.
    virtual CheckpointRecord read(const Position& position, Metric metric) = 0;
    /// Replaces the puzzle's record, and saves if that is due.
    virtual void write(CheckpointRecord record) = 0;

    /// Whether the last write was some seconds ago.
    virtual bool is_due() const = 0;
    /// Throws Error if the write fails.
    virtual void save() = 0;
};

}  // namespace taquin
