#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cache/table_recipe.hpp"
#include "proof/engine.hpp"

namespace taquin {

struct SearchTables;

/// An engine with its tables in memory.
struct LoadedEngine {
    std::shared_ptr<const Engine> engine;
    /// Set if a card can run the same search.
    std::shared_ptr<const SearchTables> for_card;
    EngineId id = 0;
    /// Of its tables.
    std::uint64_t bytes = 0;
    /// Made and guarded by `Gpu`. It is here so that the card's copy of the tables goes when they do.
    std::shared_ptr<const Engine> on_card;
};

using LoadedTables = std::vector<std::shared_ptr<const Pages>>;

/// The tables that one engine needs.
struct TableSet {
    std::vector<TableRecipe> tables;
    /// For indexes and the like.
    std::uint64_t other_bytes = 0;
    /// The time of a search, beside the family's other sets that state one. Any other is far slower than the next.
    std::optional<double> relative_time;
    /// Takes the tables in the order of `tables`.
    std::function<LoadedEngine(const LoadedTables&)> make_engine;

    /// It follows from the tables' keys, so it means the same to another process or release.
    EngineId id() const;
};

/// Of the numbered goals of this shape, in any orientation, with the blank on `home`.
Family family_of(Shape shape, int home, Metric metric);

/// The sets of a family, from the cheapest to the strongest. Making the list builds nothing.
std::vector<TableSet> table_sets(Family family);
/// The same for the positions of a pattern.
std::vector<TableSet> label_sets(const Position& pattern, Metric metric);

// The engines that need no tables: a family's own, which has the ID 0, and one for each heuristic but `tables`.
constexpr EngineId plain_id(Heuristic heuristic) { return 1 + static_cast<EngineId>(heuristic); }
inline constexpr EngineId first_table_set_id = 256;
/// Throws Error if the heuristic does not take the shape.
LoadedEngine plain_engine(Family family, EngineId id = 0);

}  // namespace taquin
