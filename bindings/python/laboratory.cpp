#include "laboratory.hpp"

#include <pybind11/stl.h>

#include <cctype>

#include "taquin/arrays.hpp"
#include "taquin/compare.hpp"
#include "taquin/enumerate.hpp"
#include "taquin/heuristics.hpp"

namespace taquin::python {
namespace {

/// It holds no reference, since it is copied without the GIL.
OwnHeuristic own_heuristic(py::handle function) {
    return [function](std::span<const Label> board) {
        const py::gil_scoped_acquire acquired;
        const double moves = PyFloat_AsDouble(function(tuple_of(board)).ptr());
        if (PyErr_Occurred() != nullptr) throw py::error_already_set();
        return moves;
    };
}

Search make_search(std::string_view method, OptionText named, const py::object& function, std::optional<double> weight,
                   std::vector<std::vector<Label>> partition, std::uint64_t slots, bool exhaust) {
    SolveOptions options = parse_search(method);
    if (options.heuristic && named) throw Error("the method names a heuristic already");
    if (options.weight && weight) throw Error("the method names a weight already");
    if (named) options.heuristic = parse_heuristic(*named);
    if (!function.is_none()) options.own_heuristic = own_heuristic(function);
    if (weight) options.weight = weight;
    options.partition = std::move(partition);
    options.slots = slots;
    options.exhaust = exhaust;
    check_options(options);
    return {std::move(options), function};
}

template <class T>
std::span<T> span_of(const py::buffer_info& buffer) {
    return {static_cast<T*>(buffer.ptr), static_cast<std::size_t>(buffer.size * buffer.itemsize) / sizeof(T)};
}

/// The package has checked that the buffer is contiguous, and holds native integers.
BoardArray array_of(const py::buffer_info& labels) {
    const auto as = [&]<class T>(T) {
        return std::islower(labels.format.back()) != 0 ? BoardArray(span_of<const T>(labels))
                                                       : BoardArray(span_of<const std::make_unsigned_t<T>>(labels));
    };
    switch (labels.itemsize) {
        case sizeof(std::int8_t): return as(std::int8_t{});
        case sizeof(std::int16_t): return as(std::int16_t{});
        case sizeof(std::int32_t): return as(std::int32_t{});
        default: return as(std::int64_t{});
    }
}

/// Fills `results` with the distances, or else the best moves.
void label(Session& session, const py::buffer& labels, const Entry& first, const py::buffer& results, bool wants_moves,
           const Limits& limits, const MoveOptions& asked) {
    const py::buffer_info from = labels.request();
    const py::buffer_info to = results.request(true);
    const Board& goal = first.puzzle->goal();
    const Metric metric = asked.over(first.metric).chosen_metric();
    session.run(limits, [&](Solver& solver, const Limits& watched) {
        if (wants_moves) {
            best_moves(solver, array_of(from), goal, span_of<std::uint8_t>(to), {}, watched, metric);
        } else {
            distances(solver, array_of(from), goal, span_of<std::int32_t>(to), watched, metric);
        }
        return true;
    });
}

int give_bound(Session& session, const Entry& entry, std::string_view heuristic) {
    return session.run(
        {}, [&](Solver& solver, const Limits&) { return bound(solver, *entry.puzzle, parse_heuristic(heuristic)); });
}

py::list find_overestimates(Session& session, const py::list& entries, const py::object& function,
                            const Limits& limits) {
    std::vector<Puzzle> puzzles;
    for (const py::handle entry : entries) puzzles.push_back(*entry.cast<const Entry&>().puzzle);
    const auto check = [&](Solver& solver, const Limits& watched) {
        return overestimates(solver, puzzles, own_heuristic(function), watched);
    };
    py::list found;
    for (const Overestimate& one : session.run(limits, check))
        found.append(py::make_tuple(record_of(one.board).object, one.estimate, one.length, one.optimal));
    return found;
}

py::tuple count_boards(Session& session, const Entry& solved, std::optional<int> max_distance, const Limits& limits,
                       const MoveOptions& asked) {
    const Enumeration result = session.run(limits, [&](Solver&, const Limits& watched) {
        return enumerate(solved.puzzle->goal(), {asked.chosen_metric(), max_distance}, session.resources, watched);
    });
    py::list farthest;
    for (const Board& board : result.farthest) farthest.append(record_of(board).object);
    return py::make_tuple(result.counts, farthest, result.complete,
                          result.stopped ? std::optional(name(*result.stopped)) : std::nullopt);
}

void load_tables(Session& session, const Entry& solved, const MoveOptions& asked) {
    session.run({}, [&](Solver& solver, const Limits& watched) {
        solver.load_tables(solved.puzzle->goal(), asked.chosen_metric(), watched);
        return true;
    });
}

}  // namespace

void define_laboratory(py::module_& module, py::class_<Session>& solver) {
    py::class_<Search>(module, "Search").def(py::init(&make_search));
    solver.def("label", &label)
        .def("bound", &give_bound)
        .def("overestimates", &find_overestimates)
        .def("enumerate", &count_boards)
        .def("load_tables", &load_tables);
}

}  // namespace taquin::python
