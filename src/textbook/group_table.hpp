#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "platform/budget.hpp"
#include "platform/pages.hpp"
#include "textbook/tile_board.hpp"

namespace taquin::textbook {

/// Tiles named by goal cell.
using Group = std::vector<int>;
using Groups = std::vector<Group>;

/// A pattern database (Korf and Felner 2002), at a byte an entry: for each placement of a group's tiles, the fewest
/// moves of those tiles that bring them home, wherever the blank is. It shares no code with the one-bit tables.
class GroupTable {
public:
    static constexpr int max_cells = 64;

    /// Counts too large for any memory are cut to `countless`.
    static constexpr std::uint64_t countless = std::uint64_t{1} << 50;
    static std::uint64_t entries(Shape shape, std::size_t tiles);
    /// What building takes beside the table.
    static std::uint64_t scratch_bytes(Shape shape, std::size_t tiles);

    /// Null if the time ends first. Building counts no nodes, so a node limit does not stop it.
    static std::shared_ptr<const GroupTable> build(Shape shape, int home, const Group& group, Budget& budget);

    const Group& group() const { return group_; }
    bool serves(Shape shape, int home) const { return shape == shape_ && home == home_; }

    int distance(const TileBoard& board) const {
        Placement cells;
        for (std::size_t member = 0; member < group_.size(); ++member) cells[member] = board.cell(group_[member]);
        return distances_.as<std::uint8_t>()[index(cells)];
    }

private:
    /// The cell of each of the group's tiles.
    using Placement = std::array<std::uint8_t, max_cells>;

    GroupTable(Shape shape, int home, Group group);

    template <class Mask>
    bool fill(Budget& budget);

    /// Each tile's digit is its cell's place among those that the tiles before it leave free.
    std::size_t index(const Placement& cells) const {
        std::size_t index = 0;
        for (std::size_t member = 0; member < group_.size(); ++member) {
            int digit = cells[member];
            for (std::size_t earlier = 0; earlier < member; ++earlier) digit -= cells[earlier] < cells[member] ? 1 : 0;
            index = index * (shape_.cells() - member) + digit;
        }
        return index;
    }
    Placement placement(std::size_t index) const;

    Shape shape_;
    int home_;
    Group group_;
    Pages distances_;
};

using GroupTables = std::vector<std::shared_ptr<const GroupTable>>;

}  // namespace taquin::textbook
