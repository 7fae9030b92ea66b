#include "commands.hpp"
#include "goal.hpp"
#include "json.hpp"
#include "taquin/error.hpp"
#include "taquin/rank.hpp"

namespace taquin::cli {

void run_unrank(const Arguments& arguments, Console& console) {
    if (arguments.operands.empty()) throw Error("unrank needs a rank, as in \"taquin unrank --size 3 46685\"");
    const Board goal = chosen_goal(arguments);
    if (!goal.is_numbered()) throw Error("only a board with each number once has a rank");
    for (const std::string& place : arguments.operands) {
        const Board board = unrank(goal.shape(), place, goal.blank());
        std::string out;
        if (arguments.json) {
            JsonLine(out, Puzzle(board, goal)).text("rank", rank(board)).end();
        } else {
            out = format_board(board) + '\n';
        }
        console.write(out);
    }
}

}  // namespace taquin::cli
