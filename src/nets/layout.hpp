#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include "nets/architecture.hpp"
#include "puzzle/position.hpp"

namespace taquin::learned {

/// A board's tiles by cell, padded with zeros to whole words.
using Tiles = std::array<std::uint8_t, 104>;
Tiles to_tiles(const Position& position);

/// Calls `visit(cell)` wherever two padded boards differ.
template <class Visit>
void for_each_difference(const std::uint8_t* a, const std::uint8_t* b, int cells, Visit visit) {
    for (int first = 0; first < cells; first += 64) {
        std::uint64_t differing = 0;
        for (int offset = 0; offset < 64 && first + offset < cells; offset += 8) {
            std::uint64_t words[2];
            std::memcpy(&words[0], a + first + offset, 8);
            std::memcpy(&words[1], b + first + offset, 8);
            // Tiles are below 128, so the sum carries into the top bit of each byte that differs, and no further.
            const std::uint64_t tops = ((words[0] ^ words[1]) + 0x7f7f7f7f7f7f7f7fU) & 0x8080808080808080U;
            differing |= (tops * 0x0002040810204081U >> 56) << offset;
        }
        for (; differing != 0; differing &= differing - 1) visit(first + std::countr_zero(differing));
    }
}

/// A bit for each window.
using WindowSet = std::array<std::uint64_t, 2>;

/// The features that say where a patch lies: how far from each edge, and from the blank's home.
std::array<int, 5> patch_biases(Shape shape, int row, int col, int home, Sight sight);

/// Runs alternate between the axes, and a multi-tile net is told which comes next: it always sees that one horizontal.
enum class NextRun { any, horizontal, vertical };

/// Which weights meet which cells, for one shape and home.
///
/// A net sees a board through windows: the 3x3 patch round each cell, each row and each column. Patches share their
/// weights, as do lines, and their biases tell them apart. So one net can serve any shape.
class Layout {
public:
    static constexpr int max_windows = max_side * max_side + 2 * max_side;
    /// The windows that one move changes.
    static constexpr int max_changes = 15;

    /// A cell's place in a window. The feature of a tile there is `slot` plus its code.
    struct Tap {
        int window;
        int slot;
        /// Which of the tile's codes the window reads.
        int view;
    };
    /// A tile on a cell.
    struct Placement {
        /// As it is, and transposed: a column reads its tiles as a row would.
        std::array<std::uint8_t, 2> codes;
        /// Its share of the Manhattan distance.
        std::uint8_t distance;
        std::array<std::uint16_t, 3> terms;
    };
    /// A cell's place in each window that a move changes. Whole vectors are worked on, so there is one to spare.
    struct Sightings {
        using Features = std::array<std::uint16_t, max_changes + 1>;

        /// As a tap's, and all ones in `views[view]`. All are zero where the cell lies outside the window.
        Features slots{};
        std::array<Features, 2> views{};

        Features features(const Placement& tile) const {
            Features found;
            for (std::size_t i = 0; i < found.size(); ++i)
                found[i] = slots[i] + (views[0][i] & tile.codes[0]) + (views[1][i] & tile.codes[1]);
            return found;
        }
    };
    /// The windows that a move changes, with the cells that the tile enters and leaves.
    struct alignas(32) Changes {
        Sightings entered;
        Sightings left;
        /// Those of a pool lie before its end.
        std::array<std::uint8_t, max_changes> windows{};
        std::array<std::uint8_t, 2> ends{};
    };

    /// Sides are at most `max_side`.
    Layout(Shape shape, int home, Sight sight = Sight::whole, NextRun next = NextRun::any);

    Shape shape() const { return shape_; }
    int cells() const { return shape_.cells(); }
    int home() const { return home_; }
    int windows() const { return static_cast<int>(biases_.size()); }
    /// The patches' outputs are summed in pool 0, those of the lines in pool 1.
    int pool(int window) const { return window < cells() ? 0 : 1; }

    const std::vector<int>& biases(int window) const { return biases_[window]; }
    const std::vector<Tap>& taps(int cell) const { return taps_[cell]; }
    const WindowSet& windows_of(int cell) const { return windows_of_[cell]; }
    const WindowSet& windows_in(int pool) const { return windows_in_[pool]; }
    int neighbour(int cell, Move move) const { return neighbours_[cell][static_cast<int>(move)]; }
    const Changes& changes(int blank, Move move) const { return changes_[blank][static_cast<int>(move)]; }

    const Placement& placement(int tile, int cell) const { return placements_[tile * cells() + cell]; }
    int distance(int tile, int cell) const { return placement(tile, cell).distance; }

private:
    void add_biases();
    void add_taps(int cell);
    Changes make_changes(int blank, int to) const;
    Placement make_placement(int tile, int cell) const;

    Shape shape_;
    int home_;
    Sight sight_;
    NextRun next_;
    std::vector<std::vector<int>> biases_;
    std::vector<std::vector<Tap>> taps_;
    std::vector<WindowSet> windows_of_;
    std::array<WindowSet, 2> windows_in_{};
    std::array<std::array<std::int8_t, 4>, std::size_t{max_side} * max_side> neighbours_{};
    std::vector<std::array<Changes, 4>> changes_;
    std::vector<Placement> placements_;
};

}  // namespace taquin::learned
