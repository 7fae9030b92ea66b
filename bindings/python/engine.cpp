// taquin._engine: the public C++ API in plain Python values. The package gives it its manners.

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "laboratory.hpp"
#include "taquin/taquin.hpp"

namespace taquin::python {
namespace {

using namespace py::literals;

using Text = const std::string&;

Limits make_limits(std::optional<double> seconds, std::optional<std::uint64_t> nodes, bool optimal) {
    return {.time = seconds ? std::optional(Seconds{*seconds}) : std::nullopt, .nodes = nodes, .optimal = optimal};
}

py::object solve_one(Session& session, const Entry& entry, const Limits& limits, const MoveOptions& asked,
                     const Search& search, OptionText known_moves) {
    const Puzzle& puzzle = *entry.puzzle;
    SolveOptions given = asked.over(entry.metric).solve_options(puzzle.board(), known_moves);
    SolveOptions options = search.options;
    options.metric = given.metric;
    options.known_path = std::move(given.known_path);
    const Solution solution = session.run(
        limits, [&](Solver& solver, const Limits& watched) { return solver.solve(puzzle, watched, options); });
    return record_of("Solution", entry, solution, asked).object;
}

py::list solve_all(Session& session, const std::vector<const Entry*>& entries, const Limits& limits,
                   const MoveOptions& asked, const Search& search) {
    py::list answers(entries.size());
    SolveOptions options = search.options;
    for (const Metric metric : {Metric::single, Metric::multi}) {
        options.metric = metric;
        std::vector<Puzzle> puzzles;
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < entries.size(); ++place) {
            if (asked.over(entries[place]->metric).chosen_metric() != metric) continue;
            puzzles.push_back(*entries[place]->puzzle);
            places.push_back(place);
        }
        if (puzzles.empty()) continue;
        const std::vector<Solution> solutions = session.run(limits, [&](Solver& solver, const Limits& watched) {
            std::vector<Solution> found;
            found.reserve(puzzles.size());
            const auto keep = [&](std::size_t, Solution solution) { found.push_back(std::move(solution)); };
            solver.solve_batch(puzzles, keep, watched, options);
            check_not_interrupted(watched);
            return found;
        });
        for (std::size_t i = 0; i < solutions.size(); ++i)
            answers[places[i]] = record_of("Solution", *entries[places[i]], solutions[i], asked).object;
    }
    return answers;
}

/// `next_move` makes the items of `best`.
py::object give_hint(Session& session, const Entry& entry, const Limits& limits, const MoveOptions& asked,
                     OptionText known_moves, py::handle next_move) {
    const Puzzle& puzzle = *entry.puzzle;
    const SolveOptions options = asked.over(entry.metric).solve_options(puzzle.board(), known_moves);
    const Hint hint = session.run(
        limits, [&](Solver& solver, const Limits& watched) { return solver.hint(puzzle, watched, options); });
    py::tuple best(hint.best.size());
    for (std::size_t place = 0; const NextMove& next : hint.best)
        best[place++] = next_move(object_of(next.tile), asked.format_next(puzzle.board(), next));
    return record_of("Hint", entry, hint.solution, asked)
        .set("best", best)
        .number("truncated", hint.solution.truncated)
        .object;
}

/// `make_stage` makes the items of `stages`.
py::object give_stages(Session& session, const Entry& entry, Text plan, const Limits& limits, const MoveOptions& asked,
                       py::handle make_stage) {
    const Puzzle& puzzle = *entry.puzzle;
    const Metric metric = asked.over(entry.metric).chosen_metric();
    const StagedSolution staged = session.run(limits, [&](Solver& solver, const Limits& watched) {
        return solve_in_stages(solver, puzzle, parse_stage_plan(plan), watched, metric);
    });
    const std::vector<std::string> moves = format_stages(puzzle, staged, asked);
    py::list stages;
    for (const Stage& stage : staged.stages)
        stages.append(make_stage(stage.name, tuple_of(stage.tiles), moves[stages.size()], stage.length, stage.optimal));
    return record_of("StagedSolution", entry, staged.solution, asked).set("stages", py::tuple(stages)).object;
}

DealOptions make_deal_options(std::uint64_t count, std::uint64_t seed, bool blank_home, bool unique,
                              std::optional<std::pair<int, int>> distance, const MoveOptions& asked, bool rising,
                              bool unsolvable) {
    DealOptions options{
        seed, {.blank_home = blank_home, .unique = unique, .unsolvable = unsolvable}, {}, count, rising};
    if (distance) options.distance = {distance->first, distance->second, asked.chosen_metric()};
    return options;
}

std::vector<Deal> deal(Session& session, const Entry& solved, const DealOptions& options, const Limits& limits,
                       Deal (Dealer::*next)(const Limits&)) {
    return session.run(limits, [&](Solver& solver, const Limits& watched) {
        Dealer dealer(&solver, solved.puzzle->goal(), options);
        std::vector<Deal> deals;
        for (; deals.size() < options.count; check_not_interrupted(watched)) deals.push_back((dealer.*next)(watched));
        return deals;
    });
}

py::list draw(Session& session, const Entry& solved, const DealOptions& options, const Limits& limits) {
    py::list boards;
    for (const Deal& dealt : deal(session, solved, options, limits, &Dealer::next))
        boards.append(board_in(solved, dealt.board));
    return boards;
}

py::list draw_levels(Session& session, const Entry& solved, const DealOptions& options, const Limits& limits,
                     const MoveOptions& asked) {
    py::list levels;
    for (const Deal& dealt : deal(session, solved, options, limits, &Dealer::next_with_solutions)) {
        levels.append(py::make_tuple(board_in(solved, dealt.board), dealt.length,
                                     dealt.path ? asked.format(dealt.board, *dealt.path) : "", dealt.excess,
                                     dealt.solution_count));
    }
    return levels;
}

py::tuple values_of(const Entry& entry, const Replay& made) {
    const Verdict& verdict = made.verdict;
    return py::make_tuple(made.legal, verdict.solved, made.length, board_in(entry, verdict.result), verdict.reason);
}

py::tuple replay(const Entry& entry, Text moves, const MoveOptions& asked) {
    return values_of(entry, asked.over(entry.metric).replay(*entry.puzzle, moves));
}

py::dict legal_moves(const Entry& entry, const MoveOptions& asked) {
    const Board& board = entry.puzzle->board();
    py::dict boards;
    for (const Move move : {Move::up, Move::down, Move::left, Move::right}) {
        if (const std::optional<Board> next = after_move(board, move))
            boards[py::str(asked.format(board, {&move, 1}))] = board_in(entry, *next);
    }
    return boards;
}

/// The verdict, the best solution, and the JSON of the rest.
py::tuple give_review(Session& session, const Entry& entry, Text moves, const Limits& limits,
                      const MoveOptions& given) {
    const Puzzle& puzzle = *entry.puzzle;
    const MoveOptions asked = given.over(entry.metric);
    const Replay made = asked.replay(puzzle, moves);
    const Review found = session.run(limits, [&](Solver& solver, const Limits& watched) {
        return review(solver, puzzle, made.path, watched, asked.chosen_metric());
    });
    std::string text;
    JsonLine json(text);
    add_review(json, puzzle, found, asked);
    json.close();
    return py::make_tuple(values_of(entry, made), record_of("Solution", entry, found.best, asked).object, text);
}

/// As in the command, a board for the default goal does not name it, and so can be given another.
Entry solved_entry(OptionText goal, OptionText size, OptionText blank) {
    const Board asked = BoardOptions{size, blank, goal}.read_goal();
    return {.puzzle = Puzzle(solved_board(asked), asked),
            .names_goal = !asked.is_numbered() || Puzzle(asked).goal() != asked};
}

/// Width, height, channels and bytes.
using RawPixels = std::tuple<int, int, int, std::string_view>;
using RawBox = std::array<int, 4>;

Pixels pixels_of(const RawPixels& raw) {
    const auto& [width, height, channels, bytes] = raw;
    return {width, height, channels, {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}};
}

auto read_pixels(const RawPixels& pixels, const std::optional<RawPixels>& whole, OptionText size,
                 std::optional<RawBox> crop) try {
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
} catch (const Error& error) {
    // Here `size` is the call's own keyword, and not that of `Board`.
    throw Error(error.worded(name(error.field())), error.kind());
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
        .def_readonly("names_goal", &Entry::names_goal)
        .def("board", [](const Entry& entry) { return board_in(entry, entry.puzzle->board()); })
        .def("goal", &goal_in)
        .def("legal_moves", &legal_moves)
        .def("text", &format_entry)
        .def("goal_text", [](const Entry& entry) { return format_board(entry.puzzle->goal()); })
        .def("is_solvable", [](const Entry& entry) { return is_solvable(*entry.puzzle); })
        .def("rank", [](const Entry& entry) { return rank(entry.puzzle->board()); })
        .def("inversions", [](const Entry& entry) { return count_inversions(entry.puzzle->board()); })
        .def("explain_inversions", [](const Entry& entry) { return explain_inversions(*entry.puzzle); })
        .def("explain_rank", [](const Entry& entry) { return explain_rank(entry.puzzle->board()); })
        .def("verify", &replay);
    py::class_<Session> solver(module, "Solver");
    solver
        .def(py::init([](int threads, std::uint64_t memory, const std::optional<std::string>& cache, Text device) {
            return std::make_unique<Session>(Resources{threads, memory, cache, parse_device(device), warn});
        }))
        .def("solve", &solve_one)
        .def("solve_batch", &solve_all)
        .def("review", &give_review)
        .def("hint", &give_hint)
        .def("stages", &give_stages)
        .def("generate", &draw)
        .def("levels", &draw_levels)
        .def("cancel", &Session::cancel)
        .def("after_fork", &Session::after_fork);
    define_laboratory(module, solver);

    module.def("set_main_thread", [](unsigned long thread) { Session::main_thread = thread; });
    module.def("plain_puzzle", &plain_entry);
    module.def("solved", &solved_entry);
    module.def("unrank", [](Text size, Text place, Label blank) {
        return record_of(unrank(parse_shape(size), place, blank)).object;
    });
    module.def("check_picture_size", &check_picture_size);
    module.def("read_picture", &read_pixels);
}

}  // namespace taquin::python
