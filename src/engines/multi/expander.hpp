#pragma once

#include <span>
#include <vector>

#include "engines/multi/table_view.hpp"
#include "engines/multi/turn_automaton.hpp"

namespace taquin::multi {

inline constexpr std::size_t max_views = 8;
inline constexpr std::size_t max_layer_size = 1 << 16;

/// What guides the search for the goal's row family.
struct Guide {
    FamilyGraph graph;
    TurnAutomaton automaton;
    int goal_row = 0;
    std::vector<TableView> views;
    bool use_avx2 = has_avx2();
};

/// A family that may still reach the goal in the turns that are left. Its depth tells its axis.
struct alignas(32) Node {
    Sequence tiles;
    /// For each view, half of what the turns left exceed its distance by.
    std::array<std::uint8_t, max_views> slack;
    TurnAutomaton::State state;
    /// In the layer above.
    std::uint16_t parent;
    std::uint8_t line;
};

/// The axis of a family that an even or odd number of turns takes to a row family.
constexpr Axis axis_with(int turns_left) { return turns_left % 2 == 0 ? row_axis : column_axis; }

/// Expands nodes many at a time, so that their table look-ups wait for memory together.
class Expander {
public:
    static constexpr std::size_t max_parents = 128;

    explicit Expander(const Guide& guide) : guide_(guide) {}

    /// Appends the children that no view rules out, of the nodes `begin` to `end` of a layer.
    /// Returns how many children it generated.
    std::size_t expand(std::span<const Node> layer, std::size_t begin, std::size_t end, int turns_left,
                       std::vector<Node>& children);

private:
    static constexpr std::size_t capacity = max_parents * max_lines;

    template <class Instructions>
    std::size_t generate(std::span<const Node> layer, std::size_t begin, std::size_t end, Axis axis);
    /// Drops the candidates that this view rules out, and returns how many are left.
    template <class Instructions>
    std::size_t filter(std::size_t view, std::size_t count, int turns_left);

    const Guide& guide_;
    std::array<Node, capacity> candidates_;
    /// The candidates that are still in, and their entries in the current view.
    std::array<std::uint32_t, capacity> alive_;
    std::array<std::uint64_t, capacity> entries_;
};

}  // namespace taquin::multi
