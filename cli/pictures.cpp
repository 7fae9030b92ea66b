#include "pictures.hpp"

#include <fmt/format.h>

#include "decode.hpp"
#include "echo.hpp"
#include "file.hpp"

namespace taquin::cli {
namespace {

Decoded decode_whole(const std::string& path) try {
    return decode(read_file(path, most_picture_bytes));
} catch (const Error& error) {
    throw error.within(fmt::format("--picture {}: ", shown_path(path)));
}

std::string rows_text(const Board& board) {
    std::string text;
    for (int cell = 0; const Label label : board.labels()) {
        if (cell > 0) text += cell % board.shape().cols == 0 ? '/' : ' ';
        text += label_name(label);
        ++cell;
    }
    return text;
}

std::string doubt_text(const Reading& reading) {
    constexpr std::size_t most_named = 16;
    const Shape shape = reading.puzzle.shape();
    if (std::ssize(reading.doubtful) == shape.cells()) return "every cell";
    std::string text;
    for (std::size_t i = 0; i < std::min(reading.doubtful.size(), most_named); ++i) {
        const int cell = reading.doubtful[i];
        text += fmt::format("{}row {} column {}", i > 0 ? ", " : "", cell / shape.cols + 1, cell % shape.cols + 1);
    }
    if (reading.doubtful.size() > most_named) text += fmt::format(" and {} more", reading.doubtful.size() - most_named);
    return text;
}

/// Numbers may go to any goal. Pieces have their own, which another must not contradict.
Puzzle with_goal(const Reading& reading, const ReadOptions& options) {
    const Puzzle& own = reading.puzzle;
    if (!options.has_goal()) return own;
    if (reading.has_numbers)
        return std::visit([&](const auto& goal) { return Puzzle(own.board(), goal); }, options.goal);
    const Goal* named = std::get_if<Goal>(&options.goal);
    const Board asked = named != nullptr ? goal_board(own.shape(), *named) : std::get<Board>(options.goal);
    if (asked == own.goal()) return own;
    throw Error("", Error::Field::goal, " is not that of the picture's pieces, which is " + rows_text(own.goal()));
}

}  // namespace

std::string reading_text(const Puzzle& puzzle) {
    std::string board = '"' + rows_text(puzzle.board()) + '"';
    if (puzzle.goal() == goal_board(puzzle.shape())) return board;
    return fmt::format("{} --goal \"{}\"", board, rows_text(puzzle.goal()));
}

Entry read_picture_file(std::string_view file, const Arguments& arguments, const ReadOptions& options) {
    if (options.pairs != Pairs::none) throw Error("a picture holds one board, so it takes no ", Error::Field::pairs);
    const Decoded picture = decode(file);
    const Decoded whole = arguments.picture ? decode_whole(*arguments.picture) : Decoded{};
    Reading reading =
        read_picture(picture.pixels(),
                     {options.shape, arguments.crop, arguments.picture ? std::optional(whole.pixels()) : std::nullopt});
    reading.puzzle = with_goal(reading, options);
    if (!reading.doubtful.empty()) {
        throw Error(fmt::format(
            "the reading is in doubt at {}. {}orrect this and give it in place of the picture: {}", doubt_text(reading),
            reading.has_numbers || arguments.picture ? "C" : "Give the whole picture with --picture, or c",
            reading_text(reading.puzzle)));
    }
    return {.line = 1, .puzzle = std::move(reading.puzzle), .names_goal = !reading.has_numbers};
}

}  // namespace taquin::cli
