#include "commands.hpp"
#include "dealer.hpp"
#include "json.hpp"
#include "progress.hpp"
#include "signals.hpp"

namespace taquin::cli {

void run_generate(const Arguments& arguments, Console& console) {
    std::optional<Solver> solver;
    if (arguments.distance) solver.emplace(arguments.resources);
    Dealer dealer(arguments, solver ? &*solver : nullptr);
    const Limits limits = watched_limits(arguments, console);

    const bool as_json = arguments.json || needs_json(dealer.goal());
    std::string out;
    for (std::uint64_t made = 0; made < arguments.count && !halted(); ++made) {
        const Dealer::Deal deal = dealer.next(limits);
        out.clear();
        if (as_json) {
            JsonLine json(out, deal.board, dealer.goal());
            json.number("seed", dealer.seed());
            if (deal.length) json.number("length", *deal.length).text("metric", name(arguments.chosen_metric()));
            json.end();
        } else {
            out.append(format_board(deal.board)) += '\n';
        }
        console.write(out);
    }
}

}  // namespace taquin::cli
