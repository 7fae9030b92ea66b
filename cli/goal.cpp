#include "goal.hpp"

#include <fmt/format.h>

#include "echo.hpp"
#include "file.hpp"
#include "taquin/error.hpp"
#include "values.hpp"

namespace taquin::cli {
namespace {

std::variant<Goal, Board> read_goal(const std::string& word, const ReadOptions& options) {
    for (const Goal goal : {Goal::blank_last, Goal::blank_first, Goal::ordered, Goal::snail}) {
        if (lower_case(word) == name(goal)) return goal;
    }
    const bool in_file = word == "-" || names_file(word);
    try {
        return parse_board(in_file ? read_file(word, most_board_bytes) : word, options);
    } catch (const Error& error) {
        if (in_file) throw Error(fmt::format("--goal {}: {}", shown_path(word), error.what()), error.kind());
        if (!looks_like_path(word)) throw Error(fmt::format("--goal: {}", error.what()));
        throw Error(fmt::format("--goal: {} is not blank-last, blank-first, ordered, snail, a board or a file",
                                shown_word(word)));
    }
}

}  // namespace

ReadOptions read_options(const Arguments& arguments) {
    ReadOptions options{.shape = arguments.shape, .blank = arguments.blank};
    if (arguments.goal) options.goal = read_goal(*arguments.goal, options);
    options.pairs = arguments.pairs;
    return options;
}

Board chosen_goal(const Arguments& arguments, std::optional<Shape> fallback) {
    const ReadOptions options = read_options(arguments);
    if (const Board* board = std::get_if<Board>(&options.goal)) return *board;
    if (!options.shape && !fallback) throw Error("--size is needed, such as --size 4x4");
    const Shape shape = options.shape ? *options.shape : *fallback;
    const Label blank = options.blank == largest_label ? shape.cells() - 1 : options.blank.value_or(0);
    return goal_board(shape, std::get<Goal>(options.goal), blank);
}

}  // namespace taquin::cli
