#include "help.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "flags.hpp"

namespace taquin::cli {
namespace {

constexpr std::string_view introduction =
    R"(An engine for sliding-tile puzzles of any size: the 8-, 15- and 24-puzzle and beyond.
Usage: taquin COMMAND [FLAGS]
)";

constexpr std::string_view examples = R"(
Examples:
  taquin solve "8 6 7/2 5 4/3 0 1"
  taquin solve boards.txt --goal blank-first --json
  taquin generate --size 4x4 --seed 7 | taquin solve --json | taquin verify
  taquin play --size 3

Exit codes: 0 done, 1 unsolvable or not solved, 2 bad input, 3 a limit stopped a proof or method,
4 the system failed, 130 interrupted, 143 terminated. "taquin COMMAND --help" lists a command's flags.
)";

constexpr std::string_view first_group = "Options";

std::string row(std::string_view name, std::string_view meaning) { return fmt::format("  {:<23} {}\n", name, meaning); }

std::string heading(std::string_view group) {
    return fmt::format("\n{}:\n{}", group, group == first_group ? row("-h,--help", "Show this help") : "");
}

}  // namespace

std::string overview_help(std::span<const Command> commands) {
    std::string text(introduction);
    text += heading(first_group) + row("--version", "Show the version") + heading("Commands");
    for (const Command& command : commands) text += row(command.name, command.summary);
    return text += examples;
}

std::string command_help(const Command& command) {
    std::vector<std::string_view> groups{first_group};
    for (const std::string_view name : command.flags) {
        const std::string_view group = find_flag(name).group;
        if (std::ranges::find(groups, group) == groups.end()) groups.push_back(group);
    }

    std::string text = fmt::format("{}\nUsage: taquin {} {}{}[FLAGS]\n", command.summary, command.name,
                                   command.operands, command.operands.empty() ? "" : " ");
    for (const std::string_view group : groups) {
        text += heading(group);
        for (const std::string_view name : command.flags) {
            const Flag& flag = find_flag(name);
            if (flag.group == group) text += row(fmt::format("{} {}", flag.name, flag.value), flag.help);
        }
    }
    return text + fmt::format("\nExamples:\n{}\n", command.examples);
}

}  // namespace taquin::cli
