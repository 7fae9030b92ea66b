#include "sources.hpp"

#include <algorithm>
#include <filesystem>

#include "file.hpp"
#include "goal.hpp"
#include "taquin/error.hpp"

namespace taquin::cli {
namespace {

bool is_plain_file(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

/// The text of a source that holds one board.
std::optional<std::string> only_board(const Source& source, const ReadOptions& options) {
    // A pipe can be read only once.
    if (source.is_file && !is_plain_file(source.word)) return {};
    try {
        std::string text = source.is_file ? read_file(source.word, most_board_bytes) : source.word;
        parse_board(text, options);
        return text;
    } catch (const Error&) {
        return {};
    }
}

/// The operands as one text, if they are the cells of one board.
std::optional<Source> join_cells(const std::vector<std::string>& operands, const ReadOptions& options) {
    if (operands.size() < 2) return {};
    Source joined;
    for (const std::string& word : operands) joined.word += (joined.word.empty() ? "" : " ") + word;
    const bool only_cells =
        joined.word.find_first_not_of("0123456789abcdefABCDEFxX_*.- ,;|/[]()" + options.blank_mark) ==
            std::string::npos &&
        std::ranges::none_of(operands, [](const std::string& word) { return word.size() > 3 && is_plain_file(word); });
    if (only_cells && only_board(joined, options)) return joined;

    // Words that can be nothing but cells make one bad board, which deserves one message.
    const auto is_cell = [&](const std::string& word) {
        return word.size() <= 3 && word != "-" && !is_plain_file(word) && !only_board({word}, options);
    };
    if (std::all_of(operands.begin(), operands.end(), is_cell)) return joined;
    return {};
}

Entry pair_of(const std::string& start, const std::string& goal, ReadOptions options) {
    options.pairs = Pairs::none;
    options.read_goal(goal);
    Entry entry = parse_entry(start, options);
    if (entry.names_goal) throw Error("the board carries a goal of its own, which --pairs would replace");
    return entry;
}

/// The reader pairs the boards within a source. This pairs neighbouring sources that hold one board each.
std::vector<Source> pair_up(const std::vector<Source>& sources, const ReadOptions& options) {
    std::vector<Source> paired;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const auto first = i + 1 < sources.size() ? only_board(sources[i], options) : std::nullopt;
        const auto second = first ? only_board(sources[i + 1], options) : std::nullopt;
        if (second) {
            const bool start_first = options.pairs == Pairs::start_goal;
            paired.push_back(
                {.entry = start_first ? pair_of(*first, *second, options) : pair_of(*second, *first, options)});
            ++i;
        } else {
            paired.push_back(sources[i]);
        }
    }
    return paired;
}

Entry scrambled(const Arguments& arguments) {
    if (!arguments.operands.empty()) throw Error("give --scramble or boards, not both");
    const Board goal = chosen_goal(arguments);
    try {
        Scramble scramble = parse_scramble(goal, *arguments.scramble, arguments.notation);
        std::string moves = format_moves(scramble.board, scramble.way_back);
        return {1, Puzzle(std::move(scramble.board), goal), {}, std::move(moves), Notation::blank};
    } catch (const Error& error) {
        throw error.within("--scramble: ");
    }
}

}  // namespace

std::vector<Source> find_sources(const Arguments& arguments, const ReadOptions& options) {
    if (arguments.scramble) return {{.entry = scrambled(arguments)}};
    const std::vector<std::string>& operands = arguments.operands;
    if (operands.empty()) return {{"-", true}};
    if (auto joined = join_cells(operands, options)) return {std::move(*joined)};
    std::vector<Source> sources;
    sources.reserve(operands.size());
    for (const std::string& word : operands) sources.push_back({word, word == "-" || names_file(word)});
    return options.pairs == Pairs::none ? sources : pair_up(sources, options);
}

}  // namespace taquin::cli
