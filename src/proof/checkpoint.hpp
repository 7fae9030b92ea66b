#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <mutex>
#include <set>
#include <unordered_map>
#include <vector>

#include "platform/file.hpp"
#include "proof/checkpoint_format.hpp"

namespace taquin {

/// A file that holds the progress of any puzzles, and that no other process can use meanwhile. Threads may share it.
///
/// A save appends the records that have changed, so it costs nothing for the others. The file is written anew when
/// half of it is out of date.
class Checkpoint {
public:
    /// All callers in the process share one object for a file. Throws Error, and leaves the file as it is, if it is
    /// damaged or another process has it.
    static std::shared_ptr<Checkpoint> open(const std::filesystem::path& file);

    /// This puzzle's record, which is empty if there is none.
    CheckpointRecord read(const Position& position, Metric metric);
    /// Replaces the puzzle's record, and saves if that is due.
    void write(CheckpointRecord record);

    /// Whether the last write was some seconds ago.
    bool is_due() const;
    /// Throws Error if the write fails.
    void save();

private:
    struct Entry {
        CheckpointRecord record;
        /// Of its newest line.
        std::uint64_t bytes = 0;
    };

    explicit Checkpoint(const std::filesystem::path& file);

    /// The number of this puzzle's entry, which is added if there is none.
    std::size_t claim(const Position& position, Metric metric);
    std::string new_line(Entry& entry);
    void rewrite();
    void append_changes();

    std::mutex mutex_;
    FileLease lease_;
    std::vector<Entry> entries_;
    /// The entries' numbers, by a hash of their tiles.
    std::unordered_multimap<std::uint64_t, std::size_t> numbers_;
    std::set<std::size_t> changed_;
    /// The sum of the entries' bytes.
    std::uint64_t live_bytes_ = 0;

    /// Null until the first save, and after one that failed.
    std::unique_ptr<AtomicFile> file_;
    CheckpointHeader header_;
    std::atomic<Budget::Clock::time_point> last_save_{};
};

}  // namespace taquin
