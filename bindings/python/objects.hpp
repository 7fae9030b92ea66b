#pragma once

// Boards and solutions as Python holds them. A small board takes less time to solve than Python would need to make
// these.

#include <pybind11/pybind11.h>

#include <optional>
#include <span>
#include <string_view>

#include "taquin/request.hpp"

namespace taquin::python {

namespace py = pybind11;

/// The one string object for a text that lasts as long as the program.
py::handle interned(std::string_view text);

/// An instance of one of the package's frozen dataclasses. A field that is not set has the default of its class.
class Record {
public:
    explicit Record(std::string_view type);

    Record& set(std::string_view field, py::handle value);
    Record& number(std::string_view field, auto value) { return set(field, py::cast(value)); }
    /// `value` must last as long as the program.
    Record& word(std::string_view field, std::string_view value) { return set(field, interned(value)); }

    py::object object;
};

/// A number, or a letter or `?` as a string.
py::object object_of(Label label);
py::tuple tuple_of(std::span<const Label> labels);
Record record_of(const Board& board);
/// The board, with what the entry's text stated.
py::object board_in(const Entry& entry, const Board& board);
py::object goal_in(const Entry& entry);
/// `type` is Solution, or a class that adds to it.
Record record_of(std::string_view type, const Entry& entry, const Solution& solution, const MoveOptions& asked);

/// Takes the commonest input without the reader: the numbers from 0, as a Board that states no more, a square list,
/// rows or an array. The goal is None, a name or another such board. Nothing for all else, bad input included.
std::optional<Entry> plain_entry(py::handle board, py::handle goal);

}  // namespace taquin::python
