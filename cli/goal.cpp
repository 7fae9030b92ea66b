#include "goal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "echo.hpp"
#include "file.hpp"
#include "taquin/error.hpp"
#include "values.hpp"

namespace taquin::cli {
namespace {

bool is_named_goal(const std::string& word) {
    return std::ranges::any_of(std::array{Goal::blank_last, Goal::blank_first, Goal::ordered, Goal::snail},
                               [&](Goal goal) { return lower_case(word) == name(goal); });
}

void read_goal(const std::string& word, ReadOptions& options) {
    const bool in_file = !is_named_goal(word) && (word == "-" || names_file(word));
    try {
        options.read_goal(in_file ? read_file(word, most_board_bytes) : word);
    } catch (const Error& error) {
        if (in_file) throw Error(fmt::format("--goal {}: {}", shown_path(word), error.what()), error.kind());
        if (!looks_like_path(word)) throw Error(fmt::format("--goal: {}", error.what()));
        throw Error(fmt::format("--goal: {} is not blank-last, blank-first, ordered, snail, a board or a file",
                                shown_word(word)));
    }
}

}  // namespace

ReadOptions read_options(const Arguments& arguments) {
    ReadOptions options{.shape = arguments.shape, .pairs = arguments.pairs, .notation = arguments.chosen_notation()};
    if (arguments.blank) options.read_blank(*arguments.blank);
    if (arguments.goal) read_goal(*arguments.goal, options);
    return options;
}

Board chosen_goal(const Arguments& arguments, std::optional<Shape> fallback) {
    const ReadOptions options = read_options(arguments);
    if (const Board* board = std::get_if<Board>(&options.goal)) return *board;
    if (!options.blank_mark.empty()) {
        throw Error(fmt::format("--blank: {} is a mark, but no board is read; give a label or max",
                                shown_word(options.blank_mark)));
    }
    if (!options.shape && !fallback) throw Error("--size is needed, such as --size 4x4");
    const Shape shape = options.shape ? *options.shape : *fallback;
    const Label blank = options.blank == largest_label ? shape.cells() - 1 : options.blank.value_or(0);
    return goal_board(shape, std::get<Goal>(options.goal), blank);
}

}  // namespace taquin::cli
