#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/budget.hpp"
#include "platform/pages.hpp"
#include "taquin/board.hpp"

namespace taquin {

/// A table of the multi-tile metric. For each coloured family it has bit 1 of the number of turns to the goal's row
/// family; bit 0 follows from the axis. Paths that end along a column use a table of the transposed puzzle.
struct MultiTableSpec {
    /// 'h', or 'v' for the transposed puzzle, then the colour of each tile.
    std::string pattern;
    std::uint64_t bytes = 0;
    /// The peak while it is built, the table included.
    std::uint64_t build_bytes = 0;
    /// A rough guess, for one core.
    double build_seconds = 0;

    bool transposed() const { return pattern.front() == 'v'; }
    std::string_view letters() const { return std::string_view(pattern).substr(1); }
};

MultiTableSpec multi_table_spec(Shape shape, std::string pattern);

/// Sets of tables, from one that takes milliseconds to build to the strongest. Each set stands alone.
/// For shapes from 2x2 to 16 cells.
std::vector<std::vector<MultiTableSpec>> multi_table_levels(Shape shape, int home);

/// Nothing if the budget ends first.
std::optional<Pages> build_multi_table(Shape shape, int home, const MultiTableSpec& spec, int threads, Budget& budget);

/// What is wrong with the table; empty if nothing is. Takes the time and memory of building it.
std::string multi_table_flaw(Shape shape, int home, const MultiTableSpec& spec, const Pages& table, int threads);

}  // namespace taquin
