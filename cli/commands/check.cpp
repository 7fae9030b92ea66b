#include <fmt/format.h>

#include "commands.hpp"
#include "input.hpp"
#include "json.hpp"
#include "prose.hpp"

namespace taquin::cli {
namespace {

void write_json(std::string& out, const Entry& entry, bool solvable, bool fix) {
    const Puzzle& puzzle = *entry.puzzle;
    JsonLine json(out, puzzle, entry.id);
    json.boolean("solvable", solvable).text("reason", explain_solvability(puzzle));
    json.list("reaches", reachable_goals(puzzle.board()),
              [](std::string& list, Goal goal) { append_string(list, name(goal)); });
    if (fix) json.labels("fixed", make_solvable(puzzle));
    json.end();
}

}  // namespace

void run_check(const Arguments& arguments, Console& console) {
    answer_each(arguments, console, [&](const Entry& entry, std::string& out) {
        const Puzzle& puzzle = *entry.puzzle;
        const bool solvable = is_solvable(puzzle);
        if (!solvable) console.note(ExitCode::unsolved);
        if (arguments.json) {
            write_json(out, entry, solvable, arguments.fix);
        } else if (solvable) {
            out +=
                fmt::format("{} {}\n", console.paint("Solvable.", Style::good), sentence(explain_solvability(puzzle)));
        } else {
            out += unsolvable_text(puzzle, console);
            out += arguments.fix ? fmt::format("This board is solvable:\n{}\n", format_board(make_solvable(puzzle)))
                                 : "--fix gives a solvable board like it.\n";
        }
    });
}

}  // namespace taquin::cli
