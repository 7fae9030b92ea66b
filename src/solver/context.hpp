#pragma once

#include "platform/pool.hpp"
#include "proof/cluster.hpp"
#include "solver/gpu.hpp"
#include "solver/table_library.hpp"
#include "taquin/solver.hpp"
#include "textbook/textbook.hpp"

namespace taquin {

/// What all the work of one solver shares.
struct SolverContext {
    explicit SolverContext(const Resources& resources);

    Pool pool;
    /// The part of the memory that tables leave for searches.
    std::uint64_t search_memory;
    Gpu gpu;
    TableLibrary library;
    TextbookSolver textbook;
    Cluster* cluster = nullptr;
};

/// For the front ends and tools that are built with the library.
SolverContext& context_of(Solver& solver);

}  // namespace taquin
