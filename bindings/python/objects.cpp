#include "objects.hpp"

#include <cctype>
#include <cmath>
#include <unordered_map>

namespace taquin::python {
namespace {

/// Never destroyed: Python may be gone by then.
using Handles = std::unordered_map<std::string_view, py::handle>;

py::handle type_named(std::string_view name) {
    static Handles& types = *new Handles;
    py::handle& type = types[name];
    if (!type) type = py::object(py::module_::import("taquin").attr(interned(name))).release();
    return type;
}

bool is_list(py::handle value) { return PyList_CheckExact(value.ptr()) || PyTuple_CheckExact(value.ptr()); }

/// Of a list or tuple.
std::span<PyObject*> items_of(py::handle list) {
    return {PySequence_Fast_ITEMS(list.ptr()), static_cast<std::size_t>(PySequence_Fast_GET_SIZE(list.ptr()))};
}

bool append_numbers(std::vector<Label>& labels, py::handle row) {
    if (!is_list(row)) return false;
    for (PyObject* item : items_of(row)) {
        int overflow = 0;
        const long label = PyLong_CheckExact(item) ? PyLong_AsLongAndOverflow(item, &overflow) : -1;
        if (label < 0 || label >= max_cells) return false;
        labels.push_back(static_cast<Label>(label));
    }
    return true;
}

/// Appends the labels, and gives the count of rows, or 0 if the board is not plain.
int read_rows(py::handle board, std::vector<Label>& labels) {
    if (is_list(board)) {
        const std::span<PyObject*> items = items_of(board);
        if (items.empty() || items.size() > max_cells) return 0;
        const bool is_flat = !is_list(items[0]);
        const std::size_t cols = is_flat ? 1 : items_of(items[0]).size();
        if (cols * items.size() > max_cells) return 0;
        labels.reserve(cols * items.size());
        if (is_flat) {
            const auto side = static_cast<std::size_t>(std::sqrt(items.size()));
            return side * side == items.size() && append_numbers(labels, board) ? static_cast<int>(side) : 0;
        }
        for (const py::handle row : items) {
            if (!append_numbers(labels, row) || items_of(row).size() != cols) return 0;
        }
        return static_cast<int>(items.size());
    }
    if (PyObject_TypeCheck(board.ptr(), reinterpret_cast<PyTypeObject*>(type_named("Board").ptr())) != 0) {
        for (const std::string_view stated : {"goal", "metric", "id"}) {
            if (!board.attr(interned(stated)).is_none()) return 0;
        }
        const bool is_plain = board.attr(interned("blank")).cast<Label>() == 0;
        return is_plain && append_numbers(labels, board.attr(interned("labels")))
                   ? board.attr(interned("rows")).cast<int>()
                   : 0;
    }
    if (PyUnicode_Check(board.ptr()) || !py::hasattr(board, interned("tolist"))) return 0;
    const py::object listed = board.attr(interned("tolist"))();
    return is_list(listed) ? read_rows(listed, labels) : 0;
}

std::optional<Board> plain_board(py::handle board) {
    std::vector<Label> labels;
    const int rows = read_rows(board, labels);
    const int cols = rows > 0 ? static_cast<int>(labels.size()) / rows : 0;
    if (rows < 2 || cols < 2) return {};
    return Board({rows, cols}, std::move(labels), 0);
}

void add_effort(Record& record, const Solution& solution) {
    record.word("method", solution.method).number("seconds", solution.time.count()).number("nodes", solution.nodes);
    record.number("expanded", solution.expanded).number("root_bound", solution.root_bound);
    if (solution.stopped) record.word("stopped", name(*solution.stopped));
    if (solution.probes) record.number("probes", *solution.probes);
    if (!solution.storage) return;
    const auto& [stored, duplicates, bytes, hashing] = *solution.storage;
    record.number("stored", stored).number("duplicates", duplicates).number("bytes", bytes);
    if (!hashing) return;
    record.number("slots", hashing->slots).number("collisions", hashing->collisions);
    record.number("longest_probe", hashing->longest_probe);
}

}  // namespace

py::handle interned(std::string_view text) {
    static Handles& strings = *new Handles;
    py::handle& string = strings[text];
    if (!string) string = PyUnicode_InternFromString(std::string(text).c_str());
    return string;
}

Record::Record(std::string_view type)
    : object(py::reinterpret_steal<py::object>(PyBaseObject_Type.tp_new(
          reinterpret_cast<PyTypeObject*>(type_named(type).ptr()), py::tuple().ptr(), nullptr))) {
    if (!object) throw py::error_already_set();
}

Record& Record::set(std::string_view field, py::handle value) {
    if (PyObject_GenericSetAttr(object.ptr(), interned(field).ptr(), value.ptr()) != 0) throw py::error_already_set();
    return *this;
}

py::object object_of(Label label) {
    return label == any_label || letter_of(label) != 0 ? py::cast(label_name(label)) : py::cast(label);
}

py::tuple tuple_of(std::span<const Label> labels) {
    py::tuple tuple(labels.size());
    for (Py_ssize_t cell = 0; const Label label : labels)
        PyTuple_SET_ITEM(tuple.ptr(), cell++, object_of(label).release().ptr());
    return tuple;
}

Record record_of(const Board& board) {
    Record record("Board");
    record.number("rows", board.shape().rows).number("cols", board.shape().cols);
    record.set("labels", tuple_of(board.labels())).number("blank", board.blank());
    return record;
}

py::object board_in(const Entry& entry, const Board& board) {
    Record record = record_of(board);
    if (entry.names_goal) record.set("goal", goal_in(entry));
    if (entry.metric) record.word("metric", name(*entry.metric));
    if (entry.id) record.set("id", py::str(*entry.id));
    return std::move(record.object);
}

py::object goal_in(const Entry& entry) {
    // Calls in a row mostly share their goal. A large one is not worth holding on to.
    constexpr int most_kept_cells = 1024;
    static auto& last = *new std::optional<std::pair<Board, py::object>>;
    const Board& goal = entry.puzzle->goal();
    if (last && last->first == goal) return last->second;
    py::object object = record_of(goal).object;
    if (goal.shape().cells() <= most_kept_cells) last = {goal, object};
    return object;
}

Record record_of(std::string_view type, const Entry& entry, const Solution& solution, const MoveOptions& asked) {
    const Puzzle& puzzle = *entry.puzzle;
    Record record(type);
    record.set("board", board_in(entry, puzzle.board())).set("goal", goal_in(entry));
    record.number("solvable", solution.solvable).word("notation", name(asked.chosen_notation()));
    record.word("metric", name(asked.over(entry.metric).chosen_metric()));
    if (entry.id) record.set("id", py::str(*entry.id));
    if (!solution.method.empty()) add_effort(record, solution);
    if (solution.device != Device::cpu) record.word("device", name(solution.device));
    if (solution.solvable) {
        record.number("length", solution.length).number("lower_bound", solution.lower_bound);
        record.number("optimal", solution.optimal()).set("moves", py::str(asked.format(puzzle.board(), solution.path)));
    } else {
        record.set("reason", py::str(explain_solvability(puzzle)));
    }
    return record;
}

std::optional<Entry> plain_entry(py::handle board, py::handle goal) try {
    std::optional<Board> start = plain_board(board);
    if (!start) return {};
    if (goal.is_none()) return Entry{.puzzle = Puzzle(std::move(*start))};
    if (PyUnicode_Check(goal.ptr())) {
        const auto text = py::str(goal).cast<std::string>();
        if (std::isalpha(static_cast<unsigned char>(text[0])) == 0) return {};
        return Entry{.puzzle = Puzzle(std::move(*start), parse_goal(text))};
    }
    const std::optional<Board> aim = plain_board(goal);
    if (!aim) return {};
    return Entry{.puzzle = Puzzle(std::move(*start), *aim)};
} catch (const Error&) {
    return {};
}

}  // namespace taquin::python
