#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "optimal/prover.hpp"

namespace taquin {

/// One puzzle's progress, in normal form.
struct CheckpointRecord {
    Position position;
    Metric metric = Metric::single;
    std::optional<Path> path;
    Proof proof;
    /// Hints for going on as before: the rung of the tables in use, and the seconds spent on shortening.
    std::size_t rung = 0;
    double shortening = 0;
};

/// The format is in docs/long-proofs.md, and every later release must read it.
std::string format_checkpoint(std::span<const CheckpointRecord> records);
/// Throws Error, with the cause, unless the text is a whole and sound checkpoint.
std::vector<CheckpointRecord> parse_checkpoint(std::string_view text);

/// A file that holds the progress of a list of puzzles, in input order. One thread uses it at a time.
class Checkpoint {
public:
    /// Reads the file if it exists. Throws Error, and leaves it as it is, if it is damaged.
    explicit Checkpoint(std::filesystem::path file);

    /// The number of this puzzle's record. A new one is only added once all in the file have been claimed:
    /// else the file is for other puzzles, and this throws Error.
    std::size_t claim(const Position& position, Metric metric);
    CheckpointRecord& operator[](std::size_t number) { return records_[number]; }

    /// Whether the last write was some seconds ago.
    bool is_due() const;
    /// Throws Error if the write fails.
    void save();

private:
    std::filesystem::path file_;
    std::vector<CheckpointRecord> records_;
    /// The records' numbers, by a hash of their tiles.
    std::unordered_multimap<std::uint64_t, std::size_t> numbers_;
    std::size_t claimed_ = 0;
    Budget::Clock::time_point last_save_{};
};

}  // namespace taquin
