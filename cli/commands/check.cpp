#include <fmt/format.h>

#include "commands.hpp"
#include "input.hpp"
#include "prose.hpp"
#include "taquin/answers.hpp"
#include "taquin/working.hpp"

namespace taquin::cli {

void run_check(const Arguments& arguments, Console& console) {
    answer_each(arguments, console, [&](const Entry& entry, std::string& out) {
        const Puzzle& puzzle = *entry.puzzle;
        const bool solvable = is_solvable(puzzle);
        if (!solvable) console.note(ExitCode::unsolved);
        if (arguments.json) {
            JsonLine json(out, puzzle, entry.id);
            add_check(json, puzzle);
            if (arguments.fix) json.labels("fixed", make_solvable(puzzle));
            if (arguments.explain) json.text("working", explain_inversions(puzzle));
            return json.end();
        }
        if (arguments.explain) out += explain_inversions(puzzle) + '\n';
        if (solvable) {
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
