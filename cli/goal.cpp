#include "goal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>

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
        if (in_file) throw error.within(fmt::format("--goal {}: ", shown_path(word)));
        if (!looks_like_path(word)) throw error.within("--goal: ");
        throw Error(fmt::format("--goal: {} is not blank-last, blank-first, ordered, snail, a board or a file",
                                shown_word(word)));
    }
}

std::uint64_t fresh_seed() {
    std::random_device device;
    const std::uint64_t high = device();
    // 53 bits, which survive a JSON reader that keeps numbers as doubles.
    return (high << 32 | device()) >> 11;
}

}  // namespace

ReadOptions read_options(const Arguments& arguments) {
    ReadOptions options{.shape = arguments.shape, .pairs = arguments.pairs, .notation = arguments.chosen_notation()};
    options.shared_board = arguments.board;
    if (arguments.blank) options.read_blank(*arguments.blank);
    if (arguments.goal) read_goal(*arguments.goal, options);
    return options;
}

Dealer make_dealer(const Arguments& arguments, Solver* solver) {
    DealOptions options{arguments.seed ? *arguments.seed : fresh_seed(), arguments.generate, arguments.distance,
                        arguments.count, arguments.rising};
    options.generate.memory = granted(arguments.resources).memory;
    if (options.distance) options.distance->metric = arguments.chosen_metric();
    return {solver, goal_of(read_options(arguments)), options};
}

}  // namespace taquin::cli
