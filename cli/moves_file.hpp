#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace taquin::cli {

/// The text of --moves-file: one path over any number of lines, or a line for each of several boards.
class MovesFile {
public:
    /// Throws Error if it cannot be read.
    explicit MovesFile(const std::string& path);

    std::string_view whole() const { return text_; }
    bool has_several_lines() const;
    /// By its place from 0, which may only grow from call to call. Throws Error if the file ends before it.
    std::string_view line(std::size_t place);
    /// Throws Error if moves are left after the lines of so many boards.
    void expect_end(std::size_t boards);

private:
    std::string_view take_line();

    std::string text_;
    std::size_t taken_lines_ = 0;
    std::size_t taken_bytes_ = 0;
};

}  // namespace taquin::cli
