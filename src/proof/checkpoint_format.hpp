#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "proof/driver.hpp"

// The format is in docs/long-proofs.md, and every later release must read it.
namespace taquin {

/// One puzzle's progress, in normal form.
struct CheckpointRecord {
    Position position;
    Metric metric = Metric::single;
    std::optional<Path> path;
    Proof proof;
    /// Hints for going on as before: the tables in use, and the seconds spent on shortening.
    EngineId tables = 0;
    double shortening = 0;
};

/// Every checkpoint begins so.
inline constexpr std::string_view checkpoint_mark = "taquin checkpoint ";

/// A checkpoint's first line, which vouches for the lines after it. Its size is fixed, so it can change in place.
class CheckpointHeader {
public:
    /// Takes in one more line, with its line end.
    void add(std::string_view line);
    std::string text() const;
    /// Of the lines that it vouches for.
    std::uint64_t bytes() const { return bytes_; }

private:
    std::uint64_t bytes_ = 0;
    std::uint64_t checksum_ = 0;
};

/// One line, with its line end.
std::string format_record(const CheckpointRecord& record);

/// A record for each line, so a puzzle may come again. Throws Error, with the cause, unless the text is a whole and
/// sound checkpoint.
std::vector<CheckpointRecord> parse_checkpoint(std::string_view text);

}  // namespace taquin
