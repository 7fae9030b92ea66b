#include "judge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "drawing.hpp"
#include "echo.hpp"
#include "input.hpp"
#include "moves_file.hpp"
#include "prose.hpp"
#include "signals.hpp"
#include "values.hpp"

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

Replay unmade(const Puzzle& puzzle, std::string reason) {
    return {{.result = puzzle.board(), .reason = std::move(reason)}};
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view around = " \t\r\n.!";
    text = text.substr(0, text.find_last_not_of(around) + 1);
    return text.substr(std::min(text.find_first_not_of(around), text.size()));
}

bool says_unsolvable(std::string_view text) {
    constexpr std::string_view spellings[] = {"unsolvable", "not solvable", "insoluble",
                                              "impossible", "no solution",  "-1"};
    constexpr std::size_t longest = 16;
    text = trimmed(text);
    return text.size() <= longest && std::ranges::count(spellings, lower_case(text)) > 0;
}

/// How tables write an empty cell.
bool is_gap(std::string_view text) {
    constexpr std::string_view spellings[] = {"", "-", "na", "n/a", "nan"};
    return std::ranges::count(spellings, lower_case(trimmed(text))) > 0;
}

Replay replay_any(const Puzzle& puzzle, std::string_view text, const MoveOptions& options) {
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

Answer judge(const Puzzle& puzzle, std::string_view text, const MoveOptions& options) {
    if (!says_unsolvable(text)) return {Answer::Kind::moves, replay_any(puzzle, text, options)};
    return {Answer::Kind::unsolvable,
            unmade(puzzle, is_solvable(puzzle) ? "the board is said to be unsolvable, but it can be solved"
                                               : "the board is unsolvable")};
}

Answer judge_entry(const Entry& entry, std::optional<std::string_view> given, const Arguments& arguments) {
    const Puzzle& puzzle = *entry.puzzle;
    const MoveOptions asked = arguments.over(entry.metric);
    if (given) return judge(puzzle, *given, asked);
    if (entry.moves && !arguments.scramble) {
        Answer answer = judge(puzzle, *entry.moves, arguments.of_moves_in(entry));
        if (trimmed(*entry.moves).empty() && !answer.replay.verdict.solved) answer.kind = Answer::Kind::none;
        return answer;
    }
    if (says_unsolvable(entry.claimed_length.value_or(""))) return judge(puzzle, "unsolvable", asked);
    // Neither an unsolvable nor a solved board has moves to write down, so neither is bad input without them.
    if (!is_solvable(puzzle)) return {Answer::Kind::none, unmade(puzzle, "the board is unsolvable")};
    if (fits(puzzle.board(), puzzle.goal())) return judge(puzzle, "", asked);
    throw Error("no moves to verify: give --moves or --moves-file, or a field \"moves\"");
}

/// For marking, where moves that are missing or unreadable are a poor answer and no fault of the file.
Answer judge_any_entry(const Entry& entry, std::optional<std::string_view> given, const Arguments& arguments) try {
    return judge_entry(entry, given, arguments);
} catch (const Error& error) {
    if (error.kind() != Error::Kind::bad_input) throw;
    if (!given && !entry.moves) return {Answer::Kind::none, unmade(*entry.puzzle, "no moves are given")};
    return {Answer::Kind::moves, unmade(*entry.puzzle, worded(error))};
}

}  // namespace

void judge_each(const Arguments& arguments, Console& console, bool takes_claims,
                const std::function<void(const Entry&, const Answer&, std::string&)>& respond) {
    std::optional<MovesFile> file = open_moves_file(arguments);
    Input input(arguments, console);
    const bool wrapped = file && file->has_several_lines() && !input.holds_several();
    input.answer_each([&](const Entry& entry, std::string& out) {
        std::optional<std::string_view> given = arguments.moves;
        if (file) given = wrapped ? file->whole() : file->line(input.answered());
        // A length in the input is not that of moves from elsewhere.
        const bool has_claim = takes_claims && !given && !is_gap(entry.claimed_length.value_or(""));
        const bool is_marked = has_claim || arguments.marks || arguments.csv;
        Answer answer = (is_marked ? judge_any_entry : judge_entry)(entry, given, arguments);
        if (has_claim) answer.claim = entry.claimed_length;
        if (!answer.replay.verdict.solved) console.note(ExitCode::unsolved);
        respond(entry, answer, out);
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
