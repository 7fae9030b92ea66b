#include "commands.hpp"
#include "goal.hpp"
#include "json.hpp"
#include "progress.hpp"
#include "signals.hpp"
#include "taquin/answers.hpp"
#include "taquin/error.hpp"

namespace taquin::cli {
namespace {

std::string scramble_text(const Puzzle& puzzle, Solver& solver, Limits limits, const Arguments& arguments) {
    if (solved_board(puzzle.goal()) != puzzle.goal())
        throw Error("a scramble needs one board to start from, but a goal with ? has many");
    // At a given distance, the scramble is as long as that.
    limits.optimal = limits.optimal || arguments.distance;
    Solution solution = solver.solve(puzzle, limits, {.metric = arguments.chosen_metric()});
    return format_scramble({puzzle.board(), std::move(solution.path)}, arguments.chosen_notation(), arguments.compact);
}

}  // namespace

void run_generate(const Arguments& arguments, Console& console) {
    if (arguments.print && arguments.print != Print::scramble) throw Error("generate takes only --print scramble");
    if (arguments.json && arguments.print) throw Error("give --json or --print, not both");
    std::optional<Solver> solver;
    if (arguments.distance || arguments.print) solver.emplace(arguments.resources);
    Dealer dealer = make_dealer(arguments, solver ? &*solver : nullptr);
    const Limits limits = watched_limits(arguments, console);

    const bool as_json = arguments.json || needs_json(dealer.goal());
    std::string out;
    for (std::uint64_t made = 0; made < arguments.count && !halted(); ++made) {
        const Deal deal = dealer.next(limits);
        out.clear();
        if (arguments.print) {
            out = scramble_text(Puzzle(deal.board, dealer.goal()), *solver, limits, arguments) + '\n';
        } else if (as_json) {
            JsonLine json(out, deal.board, dealer.goal());
            json.number("seed", dealer.options().seed);
            add_deal(json, deal, arguments.chosen_metric());
            json.end();
        } else {
            out.append(format_board(deal.board)) += '\n';
        }
        console.write(out);
    }
}

}  // namespace taquin::cli
