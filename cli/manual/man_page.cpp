#include <fmt/format.h>

#include <algorithm>

#include "commands.hpp"
#include "flags.hpp"
#include "manual.hpp"

namespace taquin::cli {
namespace {

constexpr const char* opening = R"(.TH TAQUIN 1 "" "taquin )" TAQUIN_VERSION R"(" "User Commands"
.nh
.ad l
.SH NAME
taquin \- solve, check and generate sliding-tile puzzles
.SH SYNOPSIS
.B taquin
.I COMMAND
.RI [ FLAGS ]
.br
.B taquin
.RI [ COMMAND ]
.B \-\-help
.br
.B taquin \-\-version
.SH DESCRIPTION
.B taquin
works on the 8-, 15- and 24-puzzle, and on any rows by columns, to any goal.
Boards of up to 16 cells are solved optimally.
Larger ones get the shortest path found within the limits, and a proven lower bound.
.PP
Write a board row by row with 0 for the blank, as "1 2 3/4 0 5".
Grids, bracketed lists and JSON are read too.
Each argument is a file if one of that name exists, else a board;
\- or no argument is standard input.
Answers go to standard output, in input order.
)";

constexpr const char* closing = R"(.SH ENVIRONMENT
.TP
.B TAQUIN_CACHE
The folder of tables; by default, taquin in the user's cache folder.
.TP
.B TAQUIN_PORTABLE
If 1, turns off the code that is chosen for the processor.
.TP
.B NO_COLOR
If set, turns off colour.
.SH EXIT STATUS
The highest that applies:
.TP
.B 0
Done.
.TP
.B 1
A board is unsolvable, the moves do not solve it, or a table is damaged.
.TP
.B 2
Bad input or usage, or a request past a limit on size.
.TP
.B 3
A limit stopped \-\-optimal or \-\-distance before its proof.
.TP
.B 4
A write failed, or memory ran out.
.TP
.B 130
Interrupted.
The best answer so far was written.
)";

std::string roff(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        switch (letter) {
            case '-': escaped += "\\-"; break;
            case '\\': escaped += "\\e"; break;
            case '\'': escaped += "\\(aq"; break;
            default: escaped += letter;
        }
    }
    return escaped;
}

std::string describe(const Command& command) {
    std::string flags;
    for (const std::string_view name : command.flags) flags += (flags.empty() ? "" : ", ") + roff(name);
    return fmt::format(".SS taquin {}{}{}\n{}.\n.PP\nFlags: {}.\n.PP\n.EX\n{}\n.EE\n", command.name,
                       command.operands.empty() ? "" : " ", roff(command.operands), roff(command.summary), flags,
                       roff(command.examples));
}

std::string describe(const Flag& flag) {
    const std::string value = flag.value.empty() ? "" : fmt::format(" \\fI{}\\fR", roff(flag.value));
    return fmt::format(".TP\n\\fB{}\\fR{}\n\\&{}.\n", roff(flag.name), value, roff(flag.help));
}

template <class T>
void add_once(std::vector<T>& list, T item) {
    if (std::ranges::find(list, item) == list.end()) list.push_back(item);
}

}  // namespace

std::string man_page() {
    std::vector<const Flag*> flags;
    std::vector<std::string_view> groups;
    std::string page = std::string(opening) + ".SH COMMANDS\n";
    for (const Command& command : commands()) {
        page += describe(command);
        for (const std::string_view name : command.flags) {
            const Flag& flag = find_flag(name);
            add_once(flags, &flag);
            add_once(groups, flag.group);
        }
    }
    page += ".SH FLAGS\n";
    for (const std::string_view group : groups) {
        page += fmt::format(".SS {}\n", group);
        for (const Flag* flag : flags) {
            if (flag->group == group) page += describe(*flag);
        }
    }
    return page + closing;
}

}  // namespace taquin::cli
