#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "commands.hpp"
#include "comparison.hpp"
#include "echo.hpp"
#include "input.hpp"
#include "progress.hpp"
#include "prose.hpp"
#include "signals.hpp"

namespace taquin::cli {
namespace {

constexpr std::size_t batch_size = 4096;

std::vector<Contender> contenders_of(const Arguments& arguments) {
    std::vector<std::string> names = arguments.methods;
    if (names.empty())
        names = {"bfs-linear",        "bfs-bidirectional",        "astar:manhattan",
                 "idastar:manhattan", "weighted-astar:manhattan", "greedy:manhattan"};
    std::vector<Contender> contenders;
    for (const std::string& name : names) {
        try {
            contenders.push_back({name, parse_search(name, arguments.search)});
        } catch (const Error& error) {
            throw Error(fmt::format("--methods {}: {}", shown_word(name), error.what()));
        }
    }
    const auto none_has = [&](auto has) { return std::ranges::none_of(contenders, has, &Contender::options); };
    if (arguments.search.slots > 0 && none_has([](const SolveOptions& options) { return options.slots > 0; }))
        throw Error("--slots needs one of the methods bfs-chain, bfs-linear and bfs-double");
    if (!arguments.search.partition.empty() &&
        none_has([](const SolveOptions& options) { return !options.partition.empty(); }))
        throw Error("--partition needs a method with the heuristic tables, such as astar:tables");
    return contenders;
}

/// Returns false, and says why, if the method refuses a board.
bool run(Contender& contender, Solver& solver, std::span<const Puzzle> puzzles, const Limits& limits,
         Console& console) try {
    const auto add = [&](std::size_t, const Solution& solution) { contender.tally.add(solution); };
    solver.solve_batch(puzzles, add, limits, contender.options);
    return true;
} catch (const Error& error) {
    if (error.kind() != Error::Kind::bad_input) throw;
    console.complain(fmt::format("{} is left out: {}", contender.name, worded(error)), ExitCode::bad_input);
    return false;
}

void note_outcome(const Contender& contender, const Limits& limits, Console& console) {
    const Tally& tally = contender.tally;
    if (tally.unsolvable > 0) console.note(ExitCode::unsolved);
    if (tally.stopped > 0 && !halted() && (limits.optimal || contender.options.method != Method::automatic)) {
        console.complain(fmt::format("{} did not finish {}: it reached a limit on time, nodes or memory",
                                     contender.name, counted(tally.stopped, "board")),
                         ExitCode::limit);
    }
}

}  // namespace

void run_compare(const Arguments& arguments, Console& console) {
    if (arguments.json && arguments.csv) throw Error("give --json or --csv, not both");
    std::vector<Contender> contenders = contenders_of(arguments);
    std::optional<SvgFile> chart;
    if (arguments.draw) chart.emplace(*arguments.draw);
    Solver solver(arguments.resources);
    const Limits limits = watched_limits(arguments, console);

    Input input(arguments, console);
    for (auto batch = input.next_batch(batch_size); !batch.empty(); batch = input.next_batch(batch_size)) {
        std::array<std::vector<Puzzle>, 2> by_metric;
        for (Entry& entry : batch) {
            if (!entry.puzzle) {
                report_bad_line(entry, arguments, console);
                continue;
            }
            const Metric metric = arguments.over(entry.metric).chosen_metric();
            by_metric.at(static_cast<std::size_t>(metric)).push_back(std::move(*entry.puzzle));
        }
        for (const Metric metric : {Metric::single, Metric::multi}) {
            const std::vector<Puzzle>& puzzles = by_metric.at(static_cast<std::size_t>(metric));
            for (auto contender = contenders.begin(); contender != contenders.end() && !halted();) {
                contender->options.metric = metric;
                contender =
                    run(*contender, solver, puzzles, limits, console) ? contender + 1 : contenders.erase(contender);
            }
        }
    }
    if (contenders.empty()) return;
    console.write((arguments.json ? comparison_json : arguments.csv ? comparison_csv : comparison_text)(contenders));
    for (const Contender& contender : contenders) note_outcome(contender, limits, console);
    if (chart) draw_comparison(contenders, *chart);
}

}  // namespace taquin::cli
