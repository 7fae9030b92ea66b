#include <algorithm>

#include "commands.hpp"
#include "input.hpp"
#include "progress.hpp"
#include "sheet.hpp"
#include "signals.hpp"
#include "solution_writer.hpp"

namespace taquin::cli {
namespace {

// Enough for the solver to see which tables pay, and to keep all cores busy.
constexpr std::size_t batch_size = 16'384;
constexpr std::size_t default_max_solutions = 10'000;

SolveOptions solve_options(const Arguments& arguments) {
    if (arguments.json && arguments.print) throw Error("give --json or --print, not both");
    if (arguments.steps && arguments.print) throw Error("give --steps or --print, not both");
    if (arguments.search.trace > 0 && arguments.print) throw Error("give --trace or --print, not both");
    if (arguments.print == Print::scramble) throw Error("solve takes --print length or moves");
    SolveOptions options = arguments.search;
    // The solver would refuse these too, but once for every board.
    check_options(options);
    const bool picks_search = options.method != Method::automatic || options.heuristic || !options.checkpoint.empty();
    if (arguments.stages && (picks_search || options.prefer || arguments.all || options.max_solutions > 0))
        throw Error("--stages takes none of --prefer, --all, --max-solutions, --method, --heuristic and --checkpoint");
    if (arguments.stages && arguments.moves) throw Error("give --stages or --moves, not both");
    if (arguments.all && options.max_solutions == 0) options.max_solutions = default_max_solutions;
    if (options.prefer && arguments.notation == Notation::tile) {
        for (Move& move : *options.prefer) move = opposite(move);
    }
    return options;
}

class BatchSolver {
public:
    BatchSolver(Solver& solver, const Arguments& arguments, Console& console)
        : arguments_(arguments),
          asked_(arguments),
          console_(console),
          options_(solve_options(arguments)),
          limits_(watched_limits(arguments, console)),
          solver_(solver),
          writer_(asked_, console) {
        if (arguments.draw) sheet_.emplace(asked_, console);
    }

    void save_sheet() const {
        if (sheet_) sheet_->save();
    }

    /// Answers each entry in its place, whether the reader or the solver refuses it or not.
    void answer(std::vector<Entry>& entries) {
        std::vector<Puzzle> puzzles;
        std::vector<std::size_t> places;
        puzzles.reserve(entries.size());
        for (std::size_t place = 0; place < entries.size(); ++place) {
            if (!entries[place].puzzle) continue;
            puzzles.push_back(std::move(*entries[place].puzzle));
            places.push_back(place);
        }

        std::size_t passed = 0;
        const auto report_bad_lines_before = [&](std::size_t place) {
            for (; passed < place; ++passed) {
                if (!entries[passed].puzzle) report_bad_line(entries[passed], arguments_, console_);
            }
        };
        // A refusal throws away the work on later boards, so after one the solver gets few at first.
        std::size_t most = puzzles.size();
        for (std::size_t answered = 0; answered < puzzles.size();) {
            const auto deliver = [&, first = answered](std::size_t index, const StagedSolution& solution) {
                report_bad_lines_before(places[first + index]);
                writer_.write(puzzles[first + index], solution, entries[places[first + index]].id);
                if (sheet_) sheet_->add(puzzles[first + index], solution, entries[places[first + index]].id);
                answered = first + index + 1;
            };
            try {
                const auto next = std::span(places).subspan(answered, std::min(most, puzzles.size() - answered));
                const std::size_t count = take_up(entries, next, std::span(puzzles).subspan(answered));
                solve(std::span(puzzles).subspan(answered, count), deliver);
                most = std::min(2 * most, puzzles.size());
            } catch (const Error& error) {
                if (answered == puzzles.size()) throw;
                refuse(entries[places[answered++]], error);
                most = 1;
            }
            if (halted() && answered < puzzles.size()) return report_bad_lines_before(places[answered]);
        }
        report_bad_lines_before(entries.size());
    }

private:
    void solve(std::span<const Puzzle> puzzles, const auto& deliver) {
        if (!arguments_.stages) {
            const auto pass = [&](std::size_t index, Solution solution) { deliver(index, {std::move(solution)}); };
            return solver_.solve_batch(puzzles, pass, limits_, options_);
        }
        for (std::size_t index = 0; index < puzzles.size() && (index == 0 || !halted()); ++index)
            deliver(index, solve_in_stages(solver_, puzzles[index], *arguments_.stages, limits_, options_.metric));
    }

    /// Sets the options for the first of these entries, whose puzzles are given. Returns how many in a row share them.
    std::size_t take_up(const std::vector<Entry>& entries, std::span<const std::size_t> places,
                        std::span<const Puzzle> puzzles) {
        const Entry& first = entries[places.front()];
        asked_.metric = options_.metric = arguments_.over(first.metric).chosen_metric();
        options_.known_path.clear();
        if (has_use_for_moves(first, puzzles.front())) {
            options_.known_path = arguments_.known_path(first, puzzles.front().board());
            return 1;
        }
        std::size_t count = 1;
        for (; count < places.size(); ++count) {
            const Entry& entry = entries[places[count]];
            const Metric metric = arguments_.over(entry.metric).chosen_metric();
            if (metric != options_.metric || has_use_for_moves(entry, puzzles[count])) break;
        }
        return count;
    }

    /// A small board gets a shortest path anyway, unless something can stop its search. It need not leave its batch.
    bool has_use_for_moves(const Entry& entry, const Puzzle& puzzle) const {
        return (entry.moves || arguments_.moves) && (puzzle.shape().cells() > max_optimal_cells || limits_.time ||
                                                     limits_.nodes || options_.method != Method::automatic);
    }

    const Arguments& arguments_;
    /// The same, with the metric of the boards in hand.
    Arguments asked_;
    Console& console_;
    SolveOptions options_;
    const Limits limits_;
    Solver& solver_;
    SolutionWriter writer_;
    std::optional<Sheet> sheet_;
};

}  // namespace

void run_solve(const Arguments& arguments, Console& console) {
    Solver solver(arguments.resources);
    run_solve_with(solver, arguments, console);
}

void run_solve_with(Solver& solver, const Arguments& arguments, Console& console) {
    BatchSolver batches(solver, arguments, console);
    Input input(arguments, console);
    for (auto batch = input.next_batch(batch_size); !batch.empty(); batch = input.next_batch(batch_size)) {
        batches.answer(batch);
    }
    batches.save_sheet();
}

}  // namespace taquin::cli
