#pragma once

#include <array>
#include <memory>
#include <span>

#include "engines/patterns/node.hpp"

namespace taquin {

/// A node for up to 16 cells and two views of two groups each. It fills one vector, and needs no list of tiles:
/// a tile that is not in one group's mask is in the other's.
struct alignas(32) LaneNode {
    /// The order above the mask.
    std::array<std::uint32_t, 4> groups;
    Trail trail;
    Edge edge;
    std::uint8_t moves_left;
    std::array<std::uint8_t, 2> slack;
    /// The two low bits of each group's distance.
    std::uint8_t distances;

    int least_slack() const { return std::min(slack[0], slack[1]); }

    void raise_bound() {
        moves_left += 2;
        for (std::uint8_t& of_view : slack) ++of_view;
    }

    void set_root(const Root& root, int bound) {
        // A lone view stands for both.
        slack = {static_cast<std::uint8_t>((bound - root.bounds.front()) / 2),
                 static_cast<std::uint8_t>((bound - root.bounds.back()) / 2)};
        for (std::size_t slot = 0; slot < root.groups.size(); ++slot) {
            groups[slot] = std::uint32_t{root.groups[slot].order} << 16 | root.groups[slot].mask;
            distances |= (root.groups[slot].distance & 3) << (2 * slot);
        }
    }
};

/// What `LaneExpander` reads beside the pattern tables, laid out for gathers.
struct LaneTables;

/// Nothing unless the processor has AVX2 and the views fit a LaneNode.
std::shared_ptr<const LaneTables> make_lane_tables(const Views& views);

/// `Expander` for the best tables of up to 16 cells, on eight children at a time.
class LaneExpander {
public:
    using Node = LaneNode;

    explicit LaneExpander(const SearchTables& tables) : tables_(*tables.lanes), automaton_(tables.automaton_states()) {}

    /// `out` may overlap the parents.
    Expansion expand(std::span<const Node> parents, int bound, Node* out);

    /// The children in columns, one for each word of a node, with room for a last vector that is not full.
    struct Workspace {
        static constexpr std::size_t capacity = max_children + 8;
        template <class T>
        using Column = std::array<T, capacity>;

        alignas(32) std::array<Column<std::uint32_t>, 8> words;
        alignas(32) Column<std::uint32_t> parent;
        alignas(32) Column<Edge> edge;
        // The look-up under way.
        alignas(32) Column<std::uint32_t> slot;
        alignas(32) Column<std::uint32_t> regions;
        alignas(32) Column<std::uint32_t> region_shift;
        alignas(32) Column<std::uint32_t> entry;
        alignas(32) Column<const std::uint32_t*> address;
        Column<Node> nodes;
    };

private:
    const LaneTables& tables_;
    const AutomatonState* automaton_;
    Workspace workspace_;
};

}  // namespace taquin
