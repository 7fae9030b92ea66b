#include <fmt/format.h>

#include "commands.hpp"
#include "goal.hpp"
#include "json.hpp"
#include "progress.hpp"
#include "signals.hpp"
#include "taquin/answers.hpp"
#include "taquin/error.hpp"

namespace taquin::cli {
namespace {

std::string scramble_text(const Deal& deal, const Board& goal, Solver& solver, const Limits& limits,
                          const Arguments& arguments) {
    if (solved_board(goal) != goal) throw Error("a scramble needs one board to start from, but a goal with ? has many");
    Path path =
        deal.path ? *deal.path : solver.solve({deal.board, goal}, limits, {.metric = arguments.chosen_metric()}).path;
    return format_scramble({deal.board, std::move(path)}, arguments.chosen_notation(), arguments.compact);
}

std::string csv_header(const Arguments& arguments) {
    return fmt::format("{}size,board,goal,blank{}\n", arguments.rising ? "level," : "",
                       arguments.distance ? ",length,metric,moves,notation,excess,solution_count" : "");
}

/// No cell has a comma or a quote, or looks like a date or a formula.
std::string csv_row(const Deal& deal, const Board& goal, const Arguments& arguments) {
    const auto cells = [](const Board& board) {
        std::string text;
        for (const Label label : board.labels()) (text += text.empty() ? "" : " ") += label_name(label);
        return text;
    };
    const auto number = [](std::optional<int> value) { return value ? std::to_string(*value) : ""; };
    std::string row = deal.level ? fmt::format("{},", *deal.level) : "";
    row += fmt::format("{}x{},{},{},{}", goal.shape().rows, goal.shape().cols, cells(deal.board), cells(goal),
                       goal.blank());
    if (!deal.length) return row;
    return row + fmt::format(",{},{},{},{},{},{}", *deal.length, name(arguments.chosen_metric()),
                             deal.path ? arguments.format(deal.board, *deal.path) : "",
                             name(arguments.chosen_notation()), number(deal.excess), number(deal.solution_count));
}

}  // namespace

void run_generate(const Arguments& arguments, Console& console) {
    if (arguments.print && arguments.print != Print::scramble) throw Error("generate takes only --print scramble");
    if (arguments.json && arguments.print) throw Error("give --json or --print, not both");
    if (arguments.csv && (arguments.json || arguments.print)) throw Error("give --csv without --json or --print");
    if (arguments.print && arguments.generate.unsolvable) throw Error("no scramble makes an unsolvable board");
    std::optional<Solver> solver;
    if (arguments.distance || arguments.print) solver.emplace(arguments.resources);
    Dealer dealer = make_dealer(arguments, solver ? &*solver : nullptr);
    const Limits limits = watched_limits(arguments, console);

    const bool as_json = arguments.json || needs_json(dealer.goal());
    if (arguments.csv) console.write(csv_header(arguments));
    std::string out;
    for (std::uint64_t made = 0; made < arguments.count && !halted(); ++made) {
        const Deal deal =
            as_json || arguments.csv || arguments.print ? dealer.next_with_solutions(limits) : dealer.next(limits);
        out.clear();
        if (arguments.print) {
            out = scramble_text(deal, dealer.goal(), *solver, limits, arguments) + '\n';
        } else if (arguments.csv) {
            out = csv_row(deal, dealer.goal(), arguments) + '\n';
        } else if (as_json) {
            JsonLine json(out, deal.board, dealer.goal());
            json.number("seed", dealer.options().seed);
            add_deal(json, deal, arguments);
            json.end();
        } else {
            out.append(format_board(deal.board)) += '\n';
        }
        console.write(out);
    }
}

}  // namespace taquin::cli
