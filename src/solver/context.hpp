#pragma once

#include "platform/pool.hpp"
#include "proof/checkpoint.hpp"
#include "proof/cluster.hpp"
#include "solver/gpu.hpp"
#include "solver/table_library.hpp"
#include "taquin/solver.hpp"
#include "textbook/textbook.hpp"

namespace taquin {

/// What a solver needs of the system around it. A build that leaves out a part never links its code; its callers must
/// then ask for no checkpoint, named method or GPU.
struct Host {
    /// With no default left.
    Resources resources;
    std::shared_ptr<const TableCache> cache = std::make_shared<TableCache>();
    std::function<std::shared_ptr<Checkpoint>(const std::filesystem::path&)> open_checkpoint;
    Gpu::Open open_card;
    Gpu::MakeEngine make_card_engine;
    std::function<TextbookOptions(const Puzzle&, const SolveOptions&, std::uint64_t memory)> textbook_options;
    std::function<Outcome(const Position&, const TextbookOptions&, Budget&)> textbook_search;
};

/// What all the work of one solver shares.
struct SolverContext {
    explicit SolverContext(Host given);

    const Host host;
    Pool pool;
    /// The part of the memory that tables leave for searches.
    std::uint64_t search_memory;
    Gpu gpu;
    TableLibrary library;
    Cluster* cluster = nullptr;
};

/// For the front ends and tools that are built with the library.
SolverContext& context_of(const Solver& solver);

}  // namespace taquin
