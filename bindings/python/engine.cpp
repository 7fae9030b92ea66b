// taquin._engine: the public C++ API in plain Python values. The package gives it its manners.

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <algorithm>
#include <tuple>

#include "interruptible.hpp"
#include "taquin/taquin.hpp"

namespace taquin::python {
namespace {

namespace py = pybind11;
using namespace py::literals;

using Text = const std::string&;

/// Rows, columns, labels and the blank's label.
using Cells = std::tuple<int, int, py::list, Label>;

/// A number, or a letter or `?` as a string.
py::object value_of(Label label) {
    return label == any_label || letter_of(label) != 0 ? py::cast(label_name(label)) : py::cast(label);
}

Cells cells_of(const Board& board) {
    py::list labels(board.labels().size());
    for (std::size_t cell = 0; const Label label : board.labels()) labels[cell++] = value_of(label);
    return {board.shape().rows, board.shape().cols, labels, board.blank()};
}

Limits make_limits(std::optional<double> seconds, std::optional<std::uint64_t> nodes, bool optimal) {
    return {.time = seconds ? std::optional(Seconds{*seconds}) : std::nullopt, .nodes = nodes, .optimal = optimal};
}

py::dict fields_of(const Entry& entry, const Solution& solution, const MoveOptions& asked) {
    const Puzzle& puzzle = *entry.puzzle;
    py::dict fields("id"_a = entry.id, "solvable"_a = solution.solvable,
                    "metric"_a = name(asked.over(entry.metric).chosen_metric()),
                    "notation"_a = name(asked.chosen_notation()));
    if (!solution.solvable) {
        fields["reason"] = explain_solvability(puzzle);
        return fields;
    }
    fields["length"] = solution.length;
    fields["lower_bound"] = solution.lower_bound;
    fields["optimal"] = solution.optimal();
    fields["moves"] = asked.format(puzzle.board(), solution.path);
    fields["method"] = solution.method;
    fields["device"] = name(solution.device);
    fields["seconds"] = solution.time.count();
    fields["nodes"] = solution.nodes;
    if (solution.stopped) fields["stopped"] = name(*solution.stopped);
    return fields;
}

py::dict solve_one(Solver& solver, const Entry& entry, const Limits& limits, const MoveOptions& asked,
                   OptionText known_moves) {
    const Puzzle& puzzle = *entry.puzzle;
    const SolveOptions options = asked.over(entry.metric).solve_options(puzzle.board(), known_moves);
    return fields_of(
        entry, interruptibly(limits, [&](const Limits& watched) { return solver.solve(puzzle, watched, options); }),
        asked);
}

py::list solve_all(Solver& solver, const std::vector<Entry>& entries, const Limits& limits, const MoveOptions& asked) {
    py::list answers(entries.size());
    for (const Metric metric : {Metric::single, Metric::multi}) {
        std::vector<Puzzle> puzzles;
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < entries.size(); ++place) {
            if (asked.over(entries[place].metric).chosen_metric() != metric) continue;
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
            answers[places[i]] = fields_of(entries[places[i]], solutions[i], asked);
        }
    }
    return answers;
}

py::tuple give_hint(Solver& solver, const Entry& entry, const Limits& limits, const MoveOptions& asked,
                    OptionText known_moves) {
    const Puzzle& puzzle = *entry.puzzle;
    const SolveOptions options = asked.over(entry.metric).solve_options(puzzle.board(), known_moves);
    const Hint hint =
        interruptibly(limits, [&](const Limits& watched) { return solver.hint(puzzle, watched, options); });
    py::list best;
    for (const NextMove& next : hint.best)
        best.append(py::make_tuple(value_of(next.tile), asked.format_next(puzzle.board(), next)));
    py::dict fields = fields_of(entry, hint.solution, asked);
    fields["truncated"] = hint.solution.truncated;
    return py::make_tuple(fields, best);
}

py::tuple give_stages(Solver& solver, const Entry& entry, Text plan, const Limits& limits, const MoveOptions& asked) {
    const Puzzle& puzzle = *entry.puzzle;
    const Metric metric = asked.over(entry.metric).chosen_metric();
    const StagedSolution staged = interruptibly(limits, [&](const Limits& watched) {
        return solve_in_stages(solver, puzzle, parse_stage_plan(plan), watched, metric);
    });
    const std::vector<std::string> moves = format_stages(puzzle, staged, asked);
    py::list stages;
    for (const Stage& stage : staged.stages) {
        py::list tiles;
        for (const Label tile : stage.tiles) tiles.append(value_of(tile));
        stages.append(py::make_tuple(stage.name, py::tuple(tiles), moves[stages.size()], stage.length, stage.optimal));
    }
    return py::make_tuple(fields_of(entry, staged.solution, asked), stages);
}

DealOptions make_deal_options(std::uint64_t count, std::uint64_t seed, bool blank_home, bool unique,
                              std::optional<std::pair<int, int>> distance, const MoveOptions& asked, bool rising,
                              bool unsolvable) {
    DealOptions options{
        seed, {.blank_home = blank_home, .unique = unique, .unsolvable = unsolvable}, {}, count, rising};
    if (distance) options.distance = {distance->first, distance->second, asked.chosen_metric()};
    return options;
}

std::vector<Deal> deal(Solver& solver, const Entry& solved, const DealOptions& options, const Limits& limits,
                       Deal (Dealer::*next)(const Limits&)) {
    return interruptibly(limits, [&](const Limits& watched) {
        Dealer dealer(&solver, solved.puzzle->goal(), options);
        std::vector<Deal> deals;
        while (deals.size() < options.count && !*watched.interrupt) deals.push_back((dealer.*next)(watched));
        return deals;
    });
}

py::list draw(Solver& solver, const Entry& solved, const DealOptions& options, const Limits& limits) {
    py::list boards;
    for (const Deal& dealt : deal(solver, solved, options, limits, &Dealer::next)) boards.append(cells_of(dealt.board));
    return boards;
}

py::list draw_levels(Solver& solver, const Entry& solved, const DealOptions& options, const Limits& limits,
                     const MoveOptions& asked) {
    py::list levels;
    for (const Deal& dealt : deal(solver, solved, options, limits, &Dealer::next_with_solutions)) {
        levels.append(py::make_tuple(cells_of(dealt.board), dealt.length,
                                     dealt.path ? asked.format(dealt.board, *dealt.path) : "", dealt.excess,
                                     dealt.solution_count));
    }
    return levels;
}

py::tuple values_of(const Replay& made) {
    const Verdict& verdict = made.verdict;
    return py::make_tuple(made.legal, verdict.solved, made.length, cells_of(verdict.result), verdict.reason);
}

py::tuple replay(const Entry& entry, Text moves, const MoveOptions& asked) {
    return values_of(asked.over(entry.metric).replay(*entry.puzzle, moves));
}

/// The verdict, the fields of the best solution, and the JSON of the rest.
py::tuple give_review(Solver& solver, const Entry& entry, Text moves, const Limits& limits, const MoveOptions& given) {
    const Puzzle& puzzle = *entry.puzzle;
    const MoveOptions asked = given.over(entry.metric);
    const Replay made = asked.replay(puzzle, moves);
    const Review found = interruptibly(limits, [&](const Limits& watched) {
        return review(solver, puzzle, made.path, watched, asked.chosen_metric());
    });
    std::string text;
    JsonLine json(text);
    add_review(json, puzzle, found, asked);
    json.close();
    return py::make_tuple(values_of(made), fields_of(entry, found.best, asked), text);
}

/// Width, height, channels and bytes.
using RawPixels = std::tuple<int, int, int, std::string_view>;
using RawBox = std::array<int, 4>;

Pixels pixels_of(const RawPixels& raw) {
    const auto& [width, height, channels, bytes] = raw;
    return {width, height, channels, {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}};
}

auto read_pixels(const RawPixels& pixels, const std::optional<RawPixels>& whole, OptionText size,
                 std::optional<RawBox> crop) {
    const py::gil_scoped_release released;
    PictureOptions options;
    if (whole) options.whole = pixels_of(*whole);
    if (size) options.shape = parse_shape(*size);
    if (crop) options.crop = {(*crop)[0], (*crop)[1], (*crop)[2], (*crop)[3]};
    const Reading reading = read_picture(pixels_of(pixels), options);
    const auto raw = [](Box box) { return RawBox{box.x, box.y, box.width, box.height}; };
    std::vector<RawBox> cells;
    std::ranges::transform(reading.cells, std::back_inserter(cells), raw);
    return std::tuple(Entry{.puzzle = reading.puzzle, .names_goal = !reading.has_numbers}, raw(reading.grid), cells,
                      reading.doubtful);
}

/// The search goes on, even where a filter makes the warning an error.
void warn(std::string_view notice) {
    const py::gil_scoped_acquire acquired;
    if (PyErr_WarnEx(PyExc_RuntimeWarning, std::string(notice).c_str(), 1) != 0) PyErr_WriteUnraisable(nullptr);
}

std::string worded(const Error& error) {
    // Only `Board` takes these two for a board that is read.
    const bool of_board = error.field() == Error::Field::size || error.field() == Error::Field::blank;
    std::string text =
        of_board ? error.worded("Board(..., " + std::string(name(error.field())) + "=...)") : error.what();
    // Every list, and every board of one line, would get it.
    constexpr std::string_view first_line = "line 1: ";
    if (const std::size_t at = text.find(first_line); at != std::string::npos) text.erase(at, first_line.size());
    return text;
}

void translate(std::exception_ptr thrown) {  // NOLINT(performance-unnecessary-value-param): pybind11's signature.
    try {
        if (thrown) std::rethrow_exception(thrown);
    } catch (const Error& error) {
        PyObject* type = PyExc_ValueError;
        if (error.kind() == Error::Kind::limit) type = PyExc_TimeoutError;
        if (error.kind() == Error::Kind::system) type = PyExc_OSError;
        PyErr_SetObject(type, py::bytes(worded(error)).attr("decode")("errors"_a = "replace").ptr());
    }
}

}  // namespace

PYBIND11_MODULE(_engine, module) {
    py::register_local_exception_translator(translate);
    module.attr("version") = TAQUIN_VERSION;

    py::class_<Limits>(module, "Limits").def(py::init(&make_limits));
    py::class_<DealOptions>(module, "DealOptions").def(py::init(&make_deal_options));
    py::class_<MoveOptions>(module, "MoveOptions").def(py::init([](OptionText metric, OptionText notation) {
        return MoveOptions::named(metric, notation);
    }));
    py::class_<Entry>(module, "Puzzle")
        .def(py::init([](Text text, OptionText goal, OptionText size, OptionText blank, bool takes_lone_goal) {
            return BoardOptions{size, blank, goal}.read(text, takes_lone_goal);
        }))
        .def_readonly("id", &Entry::id)
        .def_readonly("names_goal", &Entry::names_goal)
        .def("metric",
             [](const Entry& entry) { return entry.metric ? std::optional(name(*entry.metric)) : std::nullopt; })
        .def("board", [](const Entry& entry) { return cells_of(entry.puzzle->board()); })
        .def("goal", [](const Entry& entry) { return cells_of(entry.puzzle->goal()); })
        .def("text", &format_entry)
        .def("goal_text", [](const Entry& entry) { return format_board(entry.puzzle->goal()); })
        .def("is_solvable", [](const Entry& entry) { return is_solvable(*entry.puzzle); })
        .def("rank", [](const Entry& entry) { return rank(entry.puzzle->board()); })
        .def("inversions", [](const Entry& entry) { return count_inversions(entry.puzzle->board()); })
        .def("explain_inversions", [](const Entry& entry) { return explain_inversions(*entry.puzzle); })
        .def("explain_rank", [](const Entry& entry) { return explain_rank(entry.puzzle->board()); })
        .def("verify", &replay);
    py::class_<Solver>(module, "Solver")
        .def(py::init([](int threads, std::uint64_t memory, const std::optional<std::string>& cache, Text device) {
            return Solver(Resources{threads, memory, cache, parse_device(device), warn});
        }))
        .def("solve", &solve_one)
        .def("solve_batch", &solve_all)
        .def("review", &give_review)
        .def("hint", &give_hint)
        .def("stages", &give_stages)
        .def("generate", &draw)
        .def("levels", &draw_levels);

    module.def("solved", [](OptionText goal, OptionText size, OptionText blank) {
        const Board asked = BoardOptions{size, blank, goal}.read_goal();
        return Entry{.puzzle = Puzzle(solved_board(asked), asked)};
    });
    module.def("check_picture_size", &check_picture_size);
    module.def("read_picture", &read_pixels);
    module.def("unrank",
               [](Text size, Text place, Label blank) { return cells_of(unrank(parse_shape(size), place, blank)); });
}

}  // namespace taquin::python
