#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <string>

#include "cache/table_store.hpp"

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
inline TableRecipe::Flaw differs_from_rebuilt(const TableRecipe::Build& build) {
    return [build](const std::shared_ptr<const Pages>& table, int threads) {
        Budget unlimited;
        const Pages rebuilt = *build(threads, unlimited);
        return std::ranges::equal(table->as<char>(), rebuilt.as<char>()) ? "" : "it differs from one built anew";
    };
}

}  // namespace taquin
