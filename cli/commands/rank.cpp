#include "taquin/rank.hpp"
#include "commands.hpp"
#include "input.hpp"
#include "json.hpp"

namespace taquin::cli {

void run_rank(const Arguments& arguments, Console& console) {
    answer_each(arguments, console, [&](const Entry& entry, std::string& out) {
        const std::string place = rank(entry.puzzle->board());
        if (arguments.json) {
            JsonLine(out, *entry.puzzle, entry.id).text("rank", place).end();
        } else {
            out += place + '\n';
        }
    });
}

}  // namespace taquin::cli
