#include <fmt/format.h>

#include <algorithm>

#include "commands.hpp"
#include "drawing.hpp"
#include "echo.hpp"
#include "input.hpp"
#include "json.hpp"
#include "prose.hpp"

namespace taquin::cli {
namespace {

constexpr std::size_t most_moves_bytes = std::size_t{1} << 30;

struct Replay {
    Verdict verdict;
    /// Of the moves that could be made.
    int length = 0;
};

Replay replay(const Puzzle& puzzle, std::string_view text, Notation notation, Metric metric) {
    const ParsedMoves moves = parse_moves(puzzle.board(), text, notation);
    Verdict verdict = verify(puzzle, moves.path);
    if (!moves.illegal.empty() && verdict.steps == moves.path.size()) {
        verdict.solved = false;
        verdict.reason = moves.illegal;
    }
    const int made = length(std::span(moves.path).first(verdict.steps), metric);
    return {std::move(verdict), made};
}

/// A remark to add if the moves, which failed in one notation, solve the puzzle in another.
std::string other_notation(const Puzzle& puzzle, std::string_view text, Notation failed) {
    for (const Notation notation : {Notation::blank, Notation::tile, Notation::number}) {
        try {
            if (notation != failed && replay(puzzle, text, notation, Metric::single).verdict.solved) {
                return fmt::format("; the moves do solve it with --notation {}", name(notation));
            }
        } catch (const Error&) {
            continue;  // They are no moves at all in that one.
        }
    }
    return "";
}

Replay judge(const Puzzle& puzzle, std::string_view text, Notation notation, Metric metric) {
    Replay result = replay(puzzle, text, notation, metric);
    if (!result.verdict.solved) result.verdict.reason += other_notation(puzzle, text, notation);
    return result;
}

std::optional<std::string> given_moves(const Arguments& arguments) {
    if (!arguments.moves_file) return arguments.moves;
    if (arguments.moves) throw Error("give --moves or --moves-file, not both");
    const auto& operands = arguments.operands;
    if (arguments.moves_file == "-" && (operands.empty() || std::count(operands.begin(), operands.end(), "-") > 0)) {
        throw Error("standard input cannot hold both the boards and the moves");
    }
    try {
        return read_file(*arguments.moves_file, most_moves_bytes);
    } catch (const Error& error) {
        throw Error(fmt::format("--moves-file {}: {}", shown_path(*arguments.moves_file), error.what()), error.kind());
    }
}

Replay judge_entry(const Entry& entry, const std::optional<std::string>& given, const Arguments& arguments) {
    const Puzzle& puzzle = *entry.puzzle;
    if (given) return judge(puzzle, *given, arguments.chosen_notation(), arguments.chosen_metric());
    if (entry.moves) {
        // The notation is a fact about the moves; the metric is the caller's choice.
        return judge(puzzle, *entry.moves, entry.notation.value_or(arguments.chosen_notation()),
                     arguments.metric.value_or(entry.metric.value_or(Metric::single)));
    }
    // What solve wrote about an unsolvable board has no moves, and is no bad input.
    if (!is_solvable(puzzle)) return {{.result = puzzle.board(), .reason = "the board is unsolvable"}};
    throw Error("no moves to verify: give --moves or --moves-file, or JSON with \"moves\"");
}

}  // namespace

void run_verify(const Arguments& arguments, Console& console) {
    const std::optional<std::string> given = given_moves(arguments);
    answer_each(arguments, console, [&](const Entry& entry, std::string& out) {
        const auto [verdict, made] = judge_entry(entry, given, arguments);
        if (!verdict.solved) console.note(ExitCode::unsolved);
        if (arguments.json) {
            JsonLine json(out, *entry.puzzle);
            json.boolean("solved", verdict.solved).number("length", made).labels("result", verdict.result);
            if (!verdict.solved) json.text("reason", verdict.reason);
            json.end();
        } else if (verdict.solved) {
            out += fmt::format("{} in {}.\n", console.paint("Solved", Style::good), counted(made, "move"));
        } else {
            out += fmt::format("{} {}\n", console.paint("Not solved.", Style::bad), sentence(verdict.reason));
            if (is_drawable(verdict.result.shape())) {
                out += fmt::format("After {}:\n", counted(made, "move"));
                out += draw(verdict.result, entry.puzzle->goal(), console);
            }
        }
    });
}

}  // namespace taquin::cli
