#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "optimal/prover.hpp"
#include "tables/table_store.hpp"

namespace taquin {

/// How to make one table, and how to judge one that was loaded.
struct TableRecipe {
    using Build = std::function<std::optional<Pages>(int threads, Budget&)>;
    using Flaw = std::function<std::string(const std::shared_ptr<const Pages>&, int threads)>;

    TableKey key;
    /// At most; and at most while it is built.
    std::uint64_t bytes = 0;
    std::uint64_t build_bytes = 0;
    /// A rough guess, for one core.
    double build_seconds = 0;
    /// Nothing if the budget ends first.
    Build build;
    /// Whether a search can read it safely. Cheap.
    std::function<bool(const Pages&)> is_well_formed;
    /// What invariant it breaks, or nothing. Slow.
    Flaw flaw;
};

/// The deep check of a table that is cheap to build.
TableRecipe::Flaw differs_from_rebuilt(const TableRecipe::Build& build);

using LoadedTables = std::vector<std::shared_ptr<const Pages>>;

/// A prover, and the tables that it needs.
struct Rung {
    std::string_view method;
    std::vector<TableRecipe> tables;
    /// For indexes and the like.
    std::uint64_t other_bytes = 0;
    /// Takes the tables in the order of `tables`.
    std::function<std::shared_ptr<const Prover>(const LoadedTables&)> make_prover;
};

/// The prover that needs no table.
Rung ground_rung(Family family);

/// The provers with tables for a family, from the cheapest to the strongest. Making the list builds nothing.
std::vector<Rung> table_rungs(Family family);

}  // namespace taquin
