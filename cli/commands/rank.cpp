#include "taquin/rank.hpp"
#include "commands.hpp"
#include "input.hpp"
#include "json.hpp"
#include "taquin/working.hpp"

namespace taquin::cli {

void run_rank(const Arguments& arguments, Console& console) {
    answer_each(arguments, console, [&](const Entry& entry, std::string& out) {
        const std::string place = rank(entry.puzzle->board());
        if (arguments.json) {
            JsonLine json(out, *entry.puzzle, entry.id);
            json.text("rank", place);
            if (arguments.explain) json.text("working", explain_rank(entry.puzzle->board()));
            json.end();
        } else {
            out += arguments.explain ? explain_rank(entry.puzzle->board()) : place + '\n';
        }
    });
}

}  // namespace taquin::cli
