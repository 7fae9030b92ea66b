#include "commands.hpp"
#include "judge.hpp"
#include "taquin/answers.hpp"

namespace taquin::cli {

void run_verify(const Arguments& arguments, Console& console) {
    judge_each(arguments, console, /*takes_claims=*/false,
               [&](const Entry& entry, const Answer& answer, std::string& out) {
                   if (!arguments.json) {
                       out += verdict_text(*entry.puzzle, answer.replay, console);
                       return;
                   }
                   JsonLine json(out, *entry.puzzle, entry.id);
                   add_replay(json, answer.replay);
                   json.end();
               });
}

}  // namespace taquin::cli
