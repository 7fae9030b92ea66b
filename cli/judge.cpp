#include "judge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "drawing.hpp"
#include "input.hpp"
#include "moves_file.hpp"
#include "prose.hpp"
#include "signals.hpp"

namespace taquin::cli {
namespace {

/// A remark to add if the moves, which failed in one notation, solve the puzzle in another.
std::string other_notation(const Puzzle& puzzle, std::string_view text, Notation failed) {
    for (const Notation notation : {Notation::blank, Notation::tile, Notation::number}) {
        try {
            if (notation != failed && MoveOptions{.notation = notation}.replay(puzzle, text).verdict.solved) {
                return fmt::format("; the moves do solve it with --notation {}", name(notation));
            }
        } catch (const Error&) {
            continue;  // They are no moves at all in that one.
        }
    }
    return "";
}

/// `solve --all --print moves` writes several paths on a line. They pass if each solves the puzzle.
std::optional<Replay> replay_list(const Puzzle& puzzle, std::string_view text, const MoveOptions& options) {
    const char between_paths = options.notation == Notation::number ? ',' : ' ';
    if (text.find(between_paths) == std::string_view::npos) return {};
    std::optional<Replay> longest;
    while (!text.empty()) {
        const std::string_view path = text.substr(0, text.find(between_paths));
        Replay one = options.replay(puzzle, path);
        if (!one.verdict.solved) return {};
        if (!longest || one.length > longest->length) longest = std::move(one);
        text.remove_prefix(std::min(text.size(), path.size() + 1));
    }
    return longest;
}

Replay unsolvable(const Puzzle& puzzle) { return {{.result = puzzle.board(), .reason = "the board is unsolvable"}}; }

Replay judge(const Puzzle& puzzle, std::string_view text, const MoveOptions& options) {
    if (text.substr(0, text.find_last_not_of(" \t\r\n") + 1) == "unsolvable") {
        if (!is_solvable(puzzle)) return unsolvable(puzzle);
        return {{.result = puzzle.board(), .reason = "the board is said to be unsolvable, but it can be solved"}};
    }
    Replay result = options.replay(puzzle, text);
    if (result.verdict.solved) return result;
    if (std::optional<Replay> listed = replay_list(puzzle, text, options)) return std::move(*listed);
    result.verdict.reason += other_notation(puzzle, text, options.chosen_notation());
    return result;
}

std::optional<MovesFile> open_moves_file(const Arguments& arguments) {
    if (!arguments.moves_file) return {};
    if (arguments.moves) throw Error("give --moves or --moves-file, not both");
    const auto& operands = arguments.operands;
    const bool boards_come_in =
        !arguments.scramble && (operands.empty() || std::count(operands.begin(), operands.end(), "-") > 0);
    if (arguments.moves_file == "-" && boards_come_in) {
        throw Error("standard input cannot hold both the boards and the moves");
    }
    return MovesFile(*arguments.moves_file);
}

Replay judge_entry(const Entry& entry, std::optional<std::string_view> given, const Arguments& arguments) {
    const Puzzle& puzzle = *entry.puzzle;
    const MoveOptions asked = arguments.over(entry.metric);
    if (given) return judge(puzzle, *given, asked);
    if (entry.moves && !arguments.scramble) return judge(puzzle, *entry.moves, arguments.of_moves_in(entry));
    // Neither an unsolvable nor a solved board has moves to write down, so neither is bad input without them.
    if (!is_solvable(puzzle)) return unsolvable(puzzle);
    if (fits(puzzle.board(), puzzle.goal())) return asked.replay(puzzle, "");
    throw Error("no moves to verify: give --moves or --moves-file, or a field \"moves\"");
}

}  // namespace

void judge_each(const Arguments& arguments, Console& console,
                const std::function<void(const Entry&, const Replay&, std::string&)>& answer) {
    std::optional<MovesFile> file = open_moves_file(arguments);
    Input input(arguments, console);
    const bool wrapped = file && file->has_several_lines() && !input.holds_several();
    input.answer_each([&](const Entry& entry, std::string& out) {
        std::optional<std::string_view> given = arguments.moves;
        if (file) given = wrapped ? file->whole() : file->line(input.answered());
        const Replay replay = judge_entry(entry, given, arguments);
        if (!replay.verdict.solved) console.note(ExitCode::unsolved);
        answer(entry, replay, out);
    });
    if (file && !wrapped && !halted()) file->expect_end(input.answered());
}

std::string verdict_text(const Puzzle& puzzle, const Replay& replay, const Console& console) {
    const Verdict& verdict = replay.verdict;
    const std::string moves = counted(replay.length, "move");
    if (verdict.solved) return fmt::format("{} in {}.\n", console.paint("Solved", Style::good), moves);
    std::string text = fmt::format("{} {}\n", console.paint("Not solved.", Style::bad), sentence(verdict.reason));
    if (is_drawable(verdict.result.shape()))
        text += fmt::format("After {}:\n{}", moves, draw(verdict.result, puzzle.goal(), console));
    return text;
}

}  // namespace taquin::cli
