// taquin._engine: the public C++ API in plain Python values. The package gives it its manners.

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <algorithm>
#include <cctype>
#include <tuple>

#include "interruptible.hpp"
#include "taquin/taquin.hpp"

namespace taquin::python {
namespace {

namespace py = pybind11;
using namespace py::literals;

using Text = const std::string&;
using OptionalText = const std::optional<std::string>&;

/// Rows, columns, labels and the blank's label.
using Cells = std::tuple<int, int, std::vector<Label>, Label>;

Cells cells_of(const Board& board) { return {board.shape().rows, board.shape().cols, board.labels(), board.blank()}; }

std::optional<Shape> shape_of(OptionalText size) { return size ? std::optional(parse_shape(*size)) : std::nullopt; }

/// A board has digits, and the name of a goal has none.
bool is_name(Text goal) {
    return std::ranges::all_of(goal, [](unsigned char letter) { return letter < 0x80 && std::isdigit(letter) == 0; });
}

/// Unlike `parse_board`, it keeps a goal that the text carries, unless `goal` gives another.
Puzzle read_puzzle(Text text, OptionalText goal, OptionalText size, std::optional<Label> blank) {
    Reader reader({.shape = shape_of(size), .blank = blank});
    reader.feed(text);
    reader.finish();
    const Entry entry = reader.next().value();  // Text without a board throws.
    if (!entry.puzzle) throw Error(entry.error);
    if (const std::optional<Entry> second = reader.next()) {
        throw Error(second->puzzle ? "there are several boards, where one is expected" : second->error);
    }
    if (!goal) return *entry.puzzle;
    const Board& board = entry.puzzle->board();
    if (is_name(*goal)) return Puzzle(board, parse_goal(*goal));
    try {
        return {board, parse_board(*goal, {.shape = board.shape()})};
    } catch (const Error& error) {
        throw Error(std::string("goal: ") + error.what());
    }
}

Board read_goal(Text goal, OptionalText size, std::optional<Label> blank) {
    if (!is_name(goal)) return parse_board(goal, {.shape = shape_of(size), .blank = blank});
    const Shape shape = shape_of(size).value_or(Shape{4, 4});
    return goal_board(shape, parse_goal(goal), blank == largest_label ? shape.cells() - 1 : blank.value_or(0));
}

Limits make_limits(std::optional<double> seconds, std::optional<std::uint64_t> nodes, bool optimal) {
    return {.time = seconds ? std::optional(Seconds{*seconds}) : std::nullopt, .nodes = nodes, .optimal = optimal};
}

py::dict fields_of(const Puzzle& puzzle, const Solution& solution, Metric metric, Notation notation) {
    py::dict fields("solvable"_a = solution.solvable, "metric"_a = name(metric), "notation"_a = name(notation));
    if (!solution.solvable) {
        fields["reason"] = explain_solvability(puzzle);
        return fields;
    }
    fields["length"] = solution.length;
    fields["lower_bound"] = solution.lower_bound;
    fields["optimal"] = solution.optimal();
    fields["moves"] = format_moves(puzzle.board(), solution.path, notation);
    fields["method"] = solution.method;
    fields["seconds"] = solution.time.count();
    fields["nodes"] = solution.nodes;
    return fields;
}

py::list solve_all(Solver& solver, const std::vector<Puzzle>& puzzles, const Limits& limits, Text metric_name,
                   Text notation_name) {
    const Metric metric = parse_metric(metric_name);
    const Notation notation = parse_notation(notation_name);
    const std::vector<Solution> solutions = interruptibly(limits, [&](const Limits& watched) {
        std::vector<Solution> found;
        const auto keep = [&](std::size_t, Solution solution) { found.push_back(std::move(solution)); };
        solver.solve_batch(puzzles, keep, watched, {.metric = metric});
        return found;
    });
    py::list answers;
    for (std::size_t i = 0; i < solutions.size(); ++i) {
        answers.append(fields_of(puzzles[i], solutions[i], metric, notation));
    }
    return answers;
}

py::tuple give_hint(Solver& solver, const Puzzle& puzzle, const Limits& limits, Text metric_name, Text notation_name) {
    const Metric metric = parse_metric(metric_name);
    const Notation notation = parse_notation(notation_name);
    const Hint hint =
        interruptibly(limits, [&](const Limits& watched) { return solver.hint(puzzle, watched, {.metric = metric}); });
    py::list best;
    for (const NextMove& next : hint.best) {
        const std::string move = notation == Notation::number ? std::to_string(next.tile)
                                                              : format_moves(puzzle.board(), {&next.move, 1}, notation);
        best.append(py::make_tuple(next.tile, move));
    }
    py::dict fields = fields_of(puzzle, hint.solution, metric, notation);
    fields["truncated"] = hint.solution.truncated;
    return py::make_tuple(fields, best);
}

std::vector<Cells> draw(Solver& solver, const Cells& goal_cells, std::uint64_t count, std::uint64_t seed,
                        bool blank_home, bool unique, std::optional<std::pair<int, int>> distance, const Limits& limits,
                        Text metric_name) {
    const auto& [rows, cols, labels, blank] = goal_cells;
    const Board goal({rows, cols}, labels, blank);
    const GenerateOptions options{.blank_home = blank_home, .unique = unique};
    const Metric metric = parse_metric(metric_name);
    return interruptibly(limits, [&](const Limits& watched) {
        std::vector<Cells> boards;
        const auto wanted = [&] { return boards.size() < count && !*watched.interrupt; };
        if (distance) {
            DistanceGenerator generator(solver, goal, {distance->first, distance->second, metric}, seed, options);
            while (wanted()) boards.push_back(cells_of(generator.next(watched).board));
            return boards;
        }
        Generator generator(goal, seed, options);
        if (unique && count > generator.population()) {
            throw Error("there are only " + std::to_string(generator.population()) + " different boards to draw");
        }
        while (wanted()) boards.push_back(cells_of(generator.next()));
        return boards;
    });
}

py::tuple replay(const Puzzle& puzzle, Text text, Text metric, Text notation) {
    const ParsedMoves moves = parse_moves(puzzle.board(), text, parse_notation(notation));
    const Verdict verdict = verify(puzzle, moves.path);
    const bool on_board = verdict.steps == moves.path.size();
    const bool legal = on_board && moves.illegal.empty();
    const int made = length(std::span(moves.path).first(verdict.steps), parse_metric(metric));
    return py::make_tuple(legal, legal && verdict.solved, made, cells_of(verdict.result),
                          on_board && !legal ? moves.illegal : verdict.reason);
}

void translate(std::exception_ptr thrown) {  // NOLINT(performance-unnecessary-value-param): pybind11's signature.
    try {
        if (thrown) std::rethrow_exception(thrown);
    } catch (const Error& error) {
        PyObject* type = PyExc_ValueError;
        if (error.kind() == Error::Kind::limit) type = PyExc_TimeoutError;
        if (error.kind() == Error::Kind::system) type = PyExc_OSError;
        PyErr_SetObject(type, py::module_::import("taquin._messages").attr("reworded")(py::bytes(error.what())).ptr());
    }
}

}  // namespace

PYBIND11_MODULE(_engine, module) {
    py::register_local_exception_translator(translate);
    module.attr("version") = TAQUIN_VERSION;
    module.attr("largest_label") = largest_label;

    py::class_<Limits>(module, "Limits").def(py::init(&make_limits));
    py::class_<Puzzle>(module, "Puzzle")
        .def(py::init(&read_puzzle))
        .def("board", [](const Puzzle& puzzle) { return cells_of(puzzle.board()); })
        .def("goal", [](const Puzzle& puzzle) { return cells_of(puzzle.goal()); })
        .def("text", [](const Puzzle& puzzle) { return format_board(puzzle.board()); })
        .def("is_solvable", [](const Puzzle& puzzle) { return is_solvable(puzzle); })
        .def("rank", [](const Puzzle& puzzle) { return rank(puzzle.board()); })
        .def("verify", &replay);
    py::class_<Solver>(module, "Solver")
        .def(py::init([](int threads, std::uint64_t memory, OptionalText cache) {
            return Solver({.threads = threads, .memory = memory, .cache = cache});
        }))
        .def("solve", &solve_all)
        .def("hint", &give_hint)
        .def("generate", &draw);

    module.def("goal", [](Text goal, OptionalText size, std::optional<Label> blank) {
        return cells_of(read_goal(goal, size, blank));
    });
    module.def("unrank",
               [](Text size, Text place, Label blank) { return cells_of(unrank(parse_shape(size), place, blank)); });
}

}  // namespace taquin::python
