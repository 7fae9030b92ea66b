#include "moves_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "echo.hpp"
#include "file.hpp"
#include "prose.hpp"
#include "taquin/error.hpp"

namespace taquin::cli {
namespace {

constexpr std::size_t most_bytes = std::size_t{1} << 30;
constexpr std::string_view line_ends = "\r\n";

}  // namespace

MovesFile::MovesFile(const std::string& path) {
    try {
        text_ = to_utf8(read_file(path, most_bytes));
    } catch (const Error& error) {
        throw error.within(fmt::format("--moves-file {}: ", shown_path(path)));
    }
    if (constexpr std::string_view mark = "\uFEFF"; text_.starts_with(mark)) text_.erase(0, mark.size());
}

bool MovesFile::has_several_lines() const {
    return text_.find_first_not_of(" \t\r\n", text_.find_first_of(line_ends)) != std::string::npos;
}

std::string_view MovesFile::take_line() {
    const std::string_view rest = whole().substr(taken_bytes_);
    const std::size_t end = std::min(rest.find_first_of(line_ends), rest.size());
    taken_bytes_ += std::min(rest.size(), end + (rest.substr(end).starts_with(line_ends) ? 2 : 1));
    ++taken_lines_;
    return rest.substr(0, end);
}

std::string_view MovesFile::line(std::size_t place) {
    while (taken_lines_ < place && taken_bytes_ < text_.size()) take_line();
    if (place > 0 && taken_bytes_ == text_.size()) {
        throw Error(fmt::format("--moves-file holds a line for each board, and has none for board {}", place + 1));
    }
    return take_line();
}

void MovesFile::expect_end(std::size_t boards) {
    while (taken_lines_ < boards) take_line();
    if (text_.find_first_not_of(" \t\r\n", taken_bytes_) == std::string::npos) return;
    throw Error("--moves-file holds a line for each board, but has more lines than the " + counted(boards, "board"));
}

}  // namespace taquin::cli
