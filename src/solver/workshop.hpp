#pragma once

#include "optimal/textbook/textbook.hpp"
#include "solver/table_library.hpp"
#include "taquin/solver.hpp"

namespace taquin {

/// What the jobs of one solver share.
struct Workshop {
    explicit Workshop(const Resources& resources);

    int threads;
    std::uint64_t memory;
    /// The part of the memory that tables leave for searches.
    std::uint64_t search_memory;
    TableLibrary library;
    TextbookSolver textbook;
    Crew* crew = nullptr;
};

/// For the front ends and tools that are built with the library.
Workshop& workshop_of(Solver& solver);

}  // namespace taquin
