// The module's one entry point: it takes a Request, and answers in JSON with the field names of the command.

#include <array>
#include <new>
#include <utility>

#include "nets.hpp"
#include "request.hpp"
#include "taquin/json.hpp"

namespace taquin::wasm {
namespace {

/// Each instance of the module has its own.
std::optional<Solver> solver;

/// The JSON of a board and its goal.
std::string written(const Board& board, const Board& goal) {
    std::string out;
    JsonLine(out, board, goal).close();
    return out;
}

/// The JSON of an entry, with this board in place of its own.
std::string written(const Entry& entry, const Board& board) {
    std::string out;
    JsonLine json(out, board, entry.puzzle->goal(), entry.id);
    if (entry.metric) json.text("metric", name(*entry.metric));
    json.close();
    return out;
}

std::string start(const Request& request) {
    solver.emplace(Resources{.threads = 1, .memory = request.number("memory").value_or(0)});
    return "null";
}

std::string take_net(const Request& request) {
    add_net(request.text("name").value(), std::as_bytes(std::span<const char>(request.text("bytes").value())));
    return "null";
}

std::string parse(const Request& request) {
    const Entry entry = request.entry();
    return written(entry, entry.puzzle->board());
}

std::string goal(const Request& request) {
    const Board board = request.goal();
    return written(board, board);
}

std::string solvable(const Request& request) { return is_solvable(*request.entry().puzzle) ? "true" : "false"; }

std::string check(const Request& request) {
    const Entry entry = request.entry();
    const Puzzle& puzzle = *entry.puzzle;
    std::string out;
    JsonLine json(out, puzzle, entry.id);
    json.boolean("solvable", is_solvable(puzzle)).text("reason", explain_solvability(puzzle));
    if (entry.metric) json.text("metric", name(*entry.metric));
    json.list("reaches", reachable_goals(puzzle.board()),
              [](std::string& list, Goal goal) { append_string(list, name(goal)); });
    json.close();
    return out;
}

std::string fix(const Request& request) {
    const Entry entry = request.entry();
    return written(entry, make_solvable(*entry.puzzle));
}

std::string generate(const Request& request) {
    const Board goal = request.goal();
    const std::uint64_t seed = request.number("seed").value();
    const GenerateOptions options{.blank_home = request.flag("blank_home"), .unique = request.flag("unique")};
    const auto series = [count = request.number("count").value()](const auto& next) {
        std::string out = "[";
        for (std::uint64_t made = 0; made < count; ++made) out.append(made > 0 ? "," : "").append(next());
        return out += ']';
    };
    if (!request.text("least")) {
        Generator generator(goal, seed, options);
        return series([&] { return written(generator.next(), goal); });
    }
    const Distance distance{static_cast<int>(request.number("least").value()),
                            static_cast<int>(request.number("most").value()), request.metric()};
    DistanceGenerator generator(*solver, goal, distance, seed, options);
    return series([&] {
        const RatedBoard rated = generator.next(request.limits());
        std::string out;
        JsonLine(out, rated.board, goal).number("length", rated.length).text("metric", name(distance.metric)).close();
        return out;
    });
}

SolveOptions solve_options(const Request& request, const Entry& entry) {
    const std::string_view known = request.text("moves").value_or("");
    return {.metric = request.metric(entry.metric),
            .known_path = parse_moves(entry.puzzle->board(), known, request.notation()).path};
}

void describe(JsonLine& json, const Request& request, const Entry& entry, const Solution& solution) {
    const Puzzle& puzzle = *entry.puzzle;
    json.boolean("solvable", solution.solvable);
    if (!solution.solvable) {
        json.null("length").text("reason", explain_solvability(puzzle));
        return;
    }
    json.number("length", solution.length).number("lower_bound", solution.lower_bound);
    json.boolean("optimal", solution.optimal());
    json.text("moves", format_moves(puzzle.board(), solution.path, request.notation()));
    json.text("notation", name(request.notation())).text("metric", name(request.metric(entry.metric)));
    json.number("nodes", solution.nodes).seconds("seconds", solution.time);
    if (solution.stopped) json.text("stopped", name(*solution.stopped));
}

std::string solve(const Request& request) {
    const Entry entry = request.entry();
    const Puzzle& puzzle = *entry.puzzle;
    std::string out;
    JsonLine json(out, puzzle, entry.id);
    describe(json, request, entry, solver->solve(puzzle, request.limits(), solve_options(request, entry)));
    json.close();
    return out;
}

std::string hint(const Request& request) {
    const Entry entry = request.entry();
    const Puzzle& puzzle = *entry.puzzle;
    const Hint hint = solver->hint(puzzle, request.limits(), solve_options(request, entry));
    std::string out;
    JsonLine json(out, puzzle, entry.id);
    describe(json, request, entry, hint.solution);
    json.list("best", hint.best, [&](std::string& list, const NextMove& next) {
        const std::string move = request.notation() == Notation::number
                                     ? std::to_string(next.tile)
                                     : format_moves(puzzle.board(), {&next.move, 1}, request.notation());
        JsonLine(list).number("tile", next.tile).text("move", move).close();
    });
    json.boolean("truncated", hint.solution.truncated).close();
    return out;
}

std::string replay(const Request& request) {
    const Entry entry = request.entry();
    const Puzzle& puzzle = *entry.puzzle;
    const ParsedMoves moves = parse_moves(puzzle.board(), request.text("moves").value(), request.notation());
    const Metric metric = request.metric(entry.metric);
    Verdict verdict = verify(puzzle, moves.path);
    if (!moves.illegal.empty() && verdict.steps == moves.path.size()) {
        verdict.solved = false;
        verdict.reason = moves.illegal;
    }
    std::string out;
    JsonLine json(out, puzzle, entry.id);
    json.boolean("solved", verdict.solved);
    json.number("length", length(std::span(moves.path).first(verdict.steps), metric)).text("metric", name(metric));
    json.labels("result", verdict.result);
    if (!verdict.solved) json.text("reason", verdict.reason);
    json.close();
    return out;
}

std::string place(const Request& request) {
    std::string out;
    append_string(out, rank(request.entry().puzzle->board()));
    return out;
}

std::string dispatch(const Request& request) {
    using Call = std::pair<std::string_view, std::string (*)(const Request&)>;
    static constexpr std::array calls{
        Call{"start", start},          Call{"add_net", take_net}, Call{"parse", parse},   Call{"goal", goal},
        Call{"is_solvable", solvable}, Call{"check", check},      Call{"fix", fix},       Call{"generate", generate},
        Call{"solve", solve},          Call{"hint", hint},        Call{"verify", replay}, Call{"rank", place},
    };
    for (const auto& [name, call] : calls) {
        if (request.text("call") == name) return call(request);
    }
    throw Error("internal error: no such call", Error::Kind::system);
}

std::string failure(std::string_view message, Error::Kind kind) {
    constexpr std::array kinds{"bad_input", "limit", "system"};
    std::string out;
    JsonLine(out).text("error", message).text("kind", kinds[static_cast<std::size_t>(kind)]).close();
    return out;
}

}  // namespace

/// The answer, {"value": ...} or {"error": ..., "kind": ...}, lasts until the next call.
extern "C" const char* taquin_call(const char* request, std::size_t size) {
    static std::string answer;
    try {
        answer = "{\"value\":" + dispatch(Request({request, size})) + '}';
    } catch (const Error& error) {
        answer = failure(error.what(), error.kind());
    } catch (const std::bad_alloc&) {
        answer = failure("out of memory", Error::Kind::system);
    } catch (const std::exception& error) {
        answer = failure(error.what(), Error::Kind::system);
    }
    return answer.c_str();
}

}  // namespace taquin::wasm
