#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "puzzle/symmetry.hpp"
#include "tables/pattern_table.hpp"

namespace taquin {

/// The symmetries that keep the shape and the home, starting with the identity.
std::vector<Symmetry> symmetries_keeping(Shape shape, int home);

/// The heuristic of the pattern search. A *view* is one partition applied to one symmetric image of the board:
/// its groups' distances add up to a bound, and the heuristic is the largest of those.
struct Views {
    static constexpr int max_views = 8;
    static constexpr int max_slots = 26;

    struct alignas(64) View {
        /// Where each cell lies in the image.
        std::array<std::uint8_t, max_table_cells> cell;
        /// The slot that follows each tile.
        std::array<std::uint8_t, max_table_cells> slot;
    };

    /// One group in one view: each node holds a GroupState for it.
    struct alignas(64) Slot {
        GroupIndex::Lookup lookup;
        const std::uint8_t* bits;
    };

    struct Source {
        PatternTable table;
        Symmetry symmetry;
        int view;
    };

    /// Takes as many symmetric images of each partition as fit.
    explicit Views(const std::vector<std::vector<PatternTable>>& partitions);

    int count = 0;
    std::vector<View> views;
    std::vector<Slot> slots;
    /// By slot.
    std::vector<Source> sources;
};

}  // namespace taquin
