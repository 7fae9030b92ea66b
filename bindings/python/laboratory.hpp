#pragma once

#include "objects.hpp"
#include "session.hpp"

namespace taquin::python {

/// The choice of a method, with the function that is its heuristic, if any.
struct Search {
    SolveOptions options;
    py::object heuristic;
};

/// Search, and the solver's methods for arrays, heuristics, enumeration and tables.
void define_laboratory(py::module_& module, py::class_<Session>& solver);

}  // namespace taquin::python
