#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "nets/layout.hpp"
#include "puzzle/random.hpp"

namespace taquin::learned {

/// A board's hash is the sum of each tile's key times its cell. Small numbers alone mix too poorly for that.
inline constexpr auto tile_keys = [] {
    std::array<std::uint64_t, std::tuple_size_v<Tiles>> keys{};
    for (std::size_t tile = 0; tile < keys.size(); ++tile)
        keys[tile] = Random::mix((tile + 1) * 0x9e3779b97f4a7c15U + 1);
    return keys;
}();

/// What a search knows of a board beside its tiles.
struct Spot {
    std::uint64_t hash = 0;
    std::uint16_t distance = 0;
    std::uint8_t blank = 0;
    /// A bit for each move that may come next.
    std::uint8_t next_moves = 0;

    /// Makes a legal move, here and in the tiles.
    void step(const Layout& layout, std::uint8_t* tiles, Move move) {
        const int to = layout.neighbour(blank, move);
        const int tile = tiles[to];
        std::swap(tiles[to], tiles[blank]);
        hash += tile_keys[tile] * (to - blank);
        distance += layout.distance(tile, blank) - layout.distance(tile, to);
        blank = static_cast<std::uint8_t>(to);
    }
};

constexpr std::uint8_t bit_of(Move move) { return 1 << static_cast<int>(move); }
inline constexpr std::uint8_t vertical_moves = bit_of(Move::up) | bit_of(Move::down);
inline constexpr std::uint8_t horizontal_moves = bit_of(Move::left) | bit_of(Move::right);

/// Any but the way back, or in the multi-tile metric those along the other axis.
constexpr std::uint8_t moves_after(Move move, Metric metric) {
    if (metric == Metric::single) return (vertical_moves | horizontal_moves) ^ bit_of(opposite(move));
    return (bit_of(move) & vertical_moves) != 0 ? horizontal_moves : vertical_moves;
}

/// A multi-tile path has a start for each axis.
inline std::vector<Spot> starts(const Position& position, Metric metric) {
    const auto start = [&](std::uint8_t moves) {
        return Spot{0, static_cast<std::uint16_t>(manhattan_distance(position)),
                    static_cast<std::uint8_t>(position.blank), moves};
    };
    if (metric == Metric::single) return {start(vertical_moves | horizontal_moves)};
    return {start(vertical_moves), start(horizontal_moves)};
}

}  // namespace taquin::learned
