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

/// As in the command, `goal` is for text that carries none.
Entry read_entry(Text text, OptionalText goal, OptionalText size, std::optional<Label> blank, bool takes_lone_goal) {
    ReadOptions options{
        .shape = shape_of(size), .blank = blank, .goal_is_given = goal.has_value(), .takes_lone_goal = takes_lone_goal};
    if (goal && is_name(*goal)) {
        options.goal = parse_goal(*goal);
    } else if (goal) {
        // A flat goal has the shape of its board.
        options.shape = parse_entry(text, options).puzzle->shape();
        try {
            options.read_goal(*goal);
        } catch (const Error& error) {
            throw Error(std::string("goal: ") + error.what());
        }
    }
    return parse_entry(text, options);
}

Metric metric_of(const Entry& entry, OptionalText asked) {
    return asked ? parse_metric(*asked) : entry.metric.value_or(Metric::single);
}

Board read_goal(Text goal, OptionalText size, std::optional<Label> blank) {
    if (!is_name(goal)) return parse_board(goal, {.shape = shape_of(size), .blank = blank});
    const Shape shape = shape_of(size).value_or(Shape{4, 4});
    return goal_board(shape, parse_goal(goal), blank == largest_label ? shape.cells() - 1 : blank.value_or(0));
}

Limits make_limits(std::optional<double> seconds, std::optional<std::uint64_t> nodes, bool optimal) {
    return {.time = seconds ? std::optional(Seconds{*seconds}) : std::nullopt, .nodes = nodes, .optimal = optimal};
}

py::dict fields_of(const Entry& entry, const Solution& solution, Metric metric, Notation notation) {
    const Puzzle& puzzle = *entry.puzzle;
    py::dict fields("id"_a = entry.id, "solvable"_a = solution.solvable, "metric"_a = name(metric),
                    "notation"_a = name(notation));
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
    if (solution.stopped) fields["stopped"] = name(*solution.stopped);
    return fields;
}

py::list solve_all(Solver& solver, const std::vector<Entry>& entries, const Limits& limits, OptionalText metric_name,
                   Text notation_name) {
    const Notation notation = parse_notation(notation_name);
    py::list answers(entries.size());
    for (const Metric metric : {Metric::single, Metric::multi}) {
        std::vector<Puzzle> puzzles;
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < entries.size(); ++place) {
            if (metric_of(entries[place], metric_name) != metric) continue;
            puzzles.push_back(*entries[place].puzzle);
            places.push_back(place);
        }
        if (puzzles.empty()) continue;
        const std::vector<Solution> solutions = interruptibly(limits, [&](const Limits& watched) {
            std::vector<Solution> found;
            const auto keep = [&](std::size_t, Solution solution) { found.push_back(std::move(solution)); };
            solver.solve_batch(puzzles, keep, watched, {.metric = metric});
            return found;
        });
        for (std::size_t i = 0; i < solutions.size(); ++i) {
            answers[places[i]] = fields_of(entries[places[i]], solutions[i], metric, notation);
        }
    }
    return answers;
}

py::tuple give_hint(Solver& solver, const Entry& entry, const Limits& limits, OptionalText metric_name,
                    Text notation_name) {
    const Puzzle& puzzle = *entry.puzzle;
    const Metric metric = metric_of(entry, metric_name);
    const Notation notation = parse_notation(notation_name);
    const Hint hint =
        interruptibly(limits, [&](const Limits& watched) { return solver.hint(puzzle, watched, {.metric = metric}); });
    py::list best;
    for (const NextMove& next : hint.best) {
        const std::string move = notation == Notation::number ? std::to_string(next.tile)
                                                              : format_moves(puzzle.board(), {&next.move, 1}, notation);
        best.append(py::make_tuple(next.tile, move));
    }
    py::dict fields = fields_of(entry, hint.solution, metric, notation);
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

py::tuple replay(const Entry& entry, Text text, OptionalText metric, Text notation) {
    const Puzzle& puzzle = *entry.puzzle;
    const ParsedMoves moves = parse_moves(puzzle.board(), text, parse_notation(notation));
    const Verdict verdict = verify(puzzle, moves.path);
    const bool on_board = verdict.steps == moves.path.size();
    const bool legal = on_board && moves.illegal.empty();
    const int made = length(std::span(moves.path).first(verdict.steps), metric_of(entry, metric));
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
    py::class_<Entry>(module, "Puzzle")
        .def(py::init(&read_entry))
        .def_readonly("id", &Entry::id)
        .def_readonly("names_goal", &Entry::names_goal)
        .def("metric",
             [](const Entry& entry) { return entry.metric ? std::optional(name(*entry.metric)) : std::nullopt; })
        .def("board", [](const Entry& entry) { return cells_of(entry.puzzle->board()); })
        .def("goal", [](const Entry& entry) { return cells_of(entry.puzzle->goal()); })
        .def("text", &format_entry)
        .def("is_solvable", [](const Entry& entry) { return is_solvable(*entry.puzzle); })
        .def("rank", [](const Entry& entry) { return rank(entry.puzzle->board()); })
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
