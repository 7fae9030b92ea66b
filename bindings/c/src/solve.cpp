#include <limits>

#include "handles.hpp"
#include "owned_solution.hpp"

using namespace taquin;
using namespace taquin::c;

namespace {

enum class Question { solve, hint };

taquin_solution* answer(Question question, taquin_solver* handle, const taquin_board* board, const taquin_board* goal,
                        const taquin_options* given) {
    const Puzzle puzzle = to_puzzle(board, goal);
    Solver& solver = *required(handle, "the solver")->solver;
    const Request request(given, board->metric);
    const SolveOptions options = request.moves.solve_options(puzzle.board(), option_text(request.given.known_moves));
    const Hint hint = question == Question::hint ? solver.hint(puzzle, request.limits, options)
                                                 : Hint{solver.solve(puzzle, request.limits, options)};
    return new OwnedSolution(puzzle, hint, request);
}

}  // namespace

taquin_status taquin_solver_new(const taquin_solver_options* options, taquin_solver** solver, taquin_error* error) {
    return produce(solver, error, [&] {
        const auto given = read_options(options, offsetof(taquin_solver_options, threads) + sizeof(int64_t));
        // A count that no int holds stays one that the solver refuses.
        const auto threads = static_cast<int>(std::clamp<int64_t>(given.threads, -1, std::numeric_limits<int>::max()));
        Resources resources{.threads = threads, .memory = given.memory};
        if (given.cache != nullptr) resources.cache = given.cache;
        if (given.device != nullptr) resources.device = parse_device(given.device);
        if (given.on_notice != nullptr) {
            resources.on_notice = [given](std::string_view notice) {
                given.on_notice(std::string(notice).c_str(), given.context);
            };
        }
        return new taquin_solver{std::make_shared<Solver>(resources)};
    });
}

void taquin_solver_free(taquin_solver* solver) { delete solver; }

taquin_status taquin_solve(taquin_solver* solver, const taquin_board* board, const taquin_board* goal,
                           const taquin_options* options, taquin_solution** solution, taquin_error* error) {
    return produce(solution, error, [&] { return answer(Question::solve, solver, board, goal, options); });
}

taquin_status taquin_hint(taquin_solver* solver, const taquin_board* board, const taquin_board* goal,
                          const taquin_options* options, taquin_solution** solution, taquin_error* error) {
    return produce(solution, error, [&] { return answer(Question::hint, solver, board, goal, options); });
}

taquin_status taquin_solve_in_stages(taquin_solver* solver, const taquin_board* board, const taquin_board* goal,
                                     const char* plan, const taquin_options* options, taquin_solution** solution,
                                     taquin_error* error) {
    return produce(solution, error, [&] {
        const Puzzle puzzle = to_puzzle(board, goal);
        const Request request(options, board->metric);
        const StagedSolution staged = solve_in_stages(*required(solver, "the solver")->solver, puzzle,
                                                      parse_stage_plan(required(plan, "the plan")), request.limits,
                                                      request.moves.chosen_metric());
        return new OwnedSolution(puzzle, staged, request);
    });
}

void taquin_solution_free(taquin_solution* solution) { delete static_cast<OwnedSolution*>(solution); }
