#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "platform/budget.hpp"
#include "platform/pages.hpp"
#include "puzzle/position.hpp"

namespace taquin::labels {

/// A set of cells, one bit each.
using Cells = std::uint64_t;
inline constexpr int max_table_cells = 64;

constexpr Cells only(int cell) { return Cells{1} << cell; }

inline auto make_binomials() {
    std::array<std::array<std::uint64_t, max_table_cells + 1>, max_table_cells + 1> choose{};
    for (int n = 0; n <= max_table_cells; ++n) {
        choose[n][0] = 1;
        for (int k = 1; k <= n; ++k) choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
    }
    return choose;
}
/// Worked out at the start, since as a constant it would swell the download of the page.
inline const auto binomials = make_binomials();

/// The place of a set among those of its size.
inline std::int64_t rank_of(Cells cells) {
    std::uint64_t rank = 0;
    for (int nth = 1; cells != 0; cells &= cells - 1) rank += binomials[std::countr_zero(cells)][nth++];
    return static_cast<std::int64_t>(rank);
}

/// A pattern with all but some of its names rubbed out, and a table of its distances to the goal, a byte each.
///
/// An entry is the blank's cell and, for each name, the set of cells that have it: alike tiles have no order.
struct Abstraction {
    enum class Cost {
        /// Only moves of its own tiles count, so the distances of abstractions that share no name add up.
        own_steps,
        all_steps,
        all_runs,
    };

    std::vector<int> names;
    Cost cost = Cost::all_steps;

    /// For each name, what one more in the rank of its cells adds to the entry; and last, the size of the table.
    /// Any position of the pattern will do.
    std::vector<std::int64_t> strides(const Position& pattern) const;
    /// The same size, where it may be far too large for that.
    double bytes(const Position& pattern) const;
    /// Equal for equal tables of one shape.
    std::string describe(const Position& pattern) const;

    /// Breadth-first search from every entry that fits the goal. Nothing if the budget ends first.
    std::optional<Pages> build(const Position& pattern, Budget& budget) const;

    friend bool operator==(const Abstraction&, const Abstraction&) = default;
};

/// The abstractions for a search whose tables have at most `bytes` each. If all names fit one, it is exact and alone.
std::vector<Abstraction> choose_abstractions(const Position& pattern, Metric metric, double bytes);

}  // namespace taquin::labels
