// The calls of the engine's module.

#include <array>
#include <utility>

#include "nets/embedded_nets.hpp"
#include "request.hpp"
#include "solver/context.hpp"

namespace taquin::wasm {
namespace {

constexpr std::uint64_t default_memory = 256 << 20;

/// Each instance of the module has its own.
std::optional<Solver> solver;

/// The JSON of an entry with this board in place of its own, and with the fields that `add(json)` gives it.
std::string written(const Entry& entry, const Board& board, const std::function<void(JsonLine&)>& add = {}) {
    std::string out;
    JsonLine json(out, board, entry.puzzle->goal(), entry.id);
    if (entry.metric) json.text("metric", name(*entry.metric));
    if (add) add(json);
    json.close();
    return out;
}

std::string start(const Request& request) {
    const std::uint64_t memory = request.number("memory").value_or(default_memory);
    solver.emplace(Host{{.threads = 1, .memory = memory, .device = Device::cpu}});
    return "null";
}

std::string take_net(const Request& request) {
    learned::add_net(request.text("name").value(), std::as_bytes(std::span<const char>(request.text("bytes").value())));
    return "null";
}

std::string parse(const Request& request) {
    const Entry entry = request.entry();
    return written(entry, entry.puzzle->board());
}

std::string goal(const Request& request) {
    const Board asked = request.board_options().read_goal();
    const Board board = solved_board(asked);
    return written({.puzzle = Puzzle(board, asked)}, board);
}

std::string solvable(const Request& request) { return is_solvable(*request.entry().puzzle) ? "true" : "false"; }

std::string check(const Request& request) {
    const Entry entry = request.entry();
    return written(entry, entry.puzzle->board(), [&](JsonLine& json) {
        add_check(json, *entry.puzzle);
        if (request.flag("explain")) json.text("working", explain_inversions(*entry.puzzle));
    });
}

std::string fix(const Request& request) {
    const Entry entry = request.entry();
    return written(entry, make_solvable(*entry.puzzle));
}

std::string generate(const Request& request) {
    const MoveOptions asked = request.move_options();
    const Metric metric = asked.chosen_metric();
    DealOptions options{.seed = request.number("seed").value(),
                        .generate = {.blank_home = request.flag("blank_home"),
                                     .unique = request.flag("unique"),
                                     .unsolvable = request.flag("unsolvable")},
                        .count = request.number("count").value(),
                        .rising = request.flag("rising")};
    if (const auto least = request.number("least"))
        options.distance = {static_cast<int>(*least), static_cast<int>(request.number("most").value()), metric};
    Dealer dealer(&*solver, request.board_options().read_goal(), options);
    std::string out = "[";
    for (std::uint64_t made = 0; made < options.count; ++made) {
        const Deal deal = dealer.next_with_solutions(request.limits());
        JsonLine json(out += made > 0 ? "," : "", deal.board, dealer.goal());
        add_deal(json, deal, asked);
        json.close();
    }
    return out + ']';
}

/// The JSON of a solution, with the fields that `add(json)` gives it.
std::string answer(const Entry& entry, const Solution& solution, const MoveOptions& asked, auto add) {
    std::string out;
    JsonLine json(out, *entry.puzzle, entry.id);
    add_solution(json, *entry.puzzle, solution, asked);
    if (solution.solvable) json.number("nodes", solution.nodes).seconds("seconds", solution.time);
    add(json);
    json.close();
    return out;
}

/// For solve and hint.
std::string search(const Request& request) {
    const Entry entry = request.entry();
    const Puzzle& puzzle = *entry.puzzle;
    const MoveOptions asked = request.move_options().over(entry.metric);
    const SolveOptions options = asked.solve_options(puzzle.board(), request.text("moves"));
    const bool is_hint = request.text("call") == "hint";
    const Hint hint = is_hint ? solver->hint(puzzle, request.limits(), options)
                              : Hint{solver->solve(puzzle, request.limits(), options)};
    return answer(entry, hint.solution, asked, [&](JsonLine& json) {
        if (is_hint) add_best(json, puzzle, hint, asked);
    });
}

std::string stages(const Request& request) {
    const Entry entry = request.entry();
    const Puzzle& puzzle = *entry.puzzle;
    const MoveOptions asked = request.move_options().over(entry.metric);
    const StagePlan plan = parse_stage_plan(request.text("plan").value());
    const StagedSolution staged = solve_in_stages(*solver, puzzle, plan, request.limits(), asked.chosen_metric());
    return answer(entry, staged.solution, asked, [&](JsonLine& json) { add_stages(json, puzzle, staged, asked); });
}

/// For verify and review.
std::string replay(const Request& request) {
    Entry entry = request.entry();
    const MoveOptions asked = request.move_options().over(entry.metric);
    const Replay replayed = asked.replay(*entry.puzzle, request.text("moves").value());
    const Puzzle& puzzle = *entry.puzzle;
    entry.metric = asked.chosen_metric();
    return written(entry, puzzle.board(), [&](JsonLine& json) {
        add_replay(json, replayed);
        if (request.text("call") == "review")
            add_review(json, puzzle, review(*solver, puzzle, replayed.path, request.limits(), *entry.metric), asked);
    });
}

std::string read_moves(const Request& request) {
    const Entry entry = request.entry();
    const Board& board = entry.puzzle->board();
    const MoveOptions asked = request.move_options();
    const Replay replayed = asked.replay(*entry.puzzle, request.text("moves").value());
    if (!replayed.legal) throw Error(replayed.verdict.reason);
    std::string out;
    append_string(out, format_moves(board, replayed.path));
    return out;
}

/// For distances and best_moves, on a part of an array. The answer has a number a board: its distance, or its moves.
std::string label(const Request& request) {
    const Board goal = request.entry().puzzle->goal();
    const std::vector<Label> labels = request.labels("labels");
    const BoardArray boards(std::span(labels), request.number("first").value());
    const Metric metric = request.move_options().chosen_metric();
    std::vector<std::int32_t> numbers(labels.size() / goal.labels().size());
    if (request.text("call") == "distances") {
        distances(*solver, boards, goal, numbers, request.limits(), metric);
    } else {
        const std::span flags(reinterpret_cast<std::uint8_t*>(numbers.data()), sizeof(numbers[0]) * numbers.size());
        best_moves(*solver, boards, goal, flags, {}, request.limits(), metric);
    }
    std::string out;
    JsonLine(out).list("numbers", numbers, [](std::string& to, int number) { append_number(to, number); }).close();
    return out;
}

std::string place(const Request& request) {
    std::string out;
    append_string(out, (request.flag("explain") ? explain_rank : rank)(request.entry().puzzle->board()));
    return out;
}

}  // namespace

std::string dispatch(const Request& request) {
    using Call = std::pair<std::string_view, std::string (*)(const Request&)>;
    static constexpr std::array calls{
        Call{"start", start},       Call{"add_net", take_net},
        Call{"parse", parse},       Call{"parse_moves", read_moves},
        Call{"goal", goal},         Call{"is_solvable", solvable},
        Call{"check", check},       Call{"fix", fix},
        Call{"generate", generate}, Call{"solve", search},
        Call{"hint", search},       Call{"verify", replay},
        Call{"rank", place},        Call{"stages", stages},
        Call{"review", replay},     Call{"distances", label},
        Call{"best_moves", label},
    };
    for (const auto& [name, call] : calls) {
        if (request.text("call") == name) return call(request);
    }
    throw Error("internal error: no such call", Error::Kind::system);
}

}  // namespace taquin::wasm
