#include "puzzle/random.hpp"

#include <algorithm>

#include "puzzle/numbering.hpp"
#include "puzzle/parity.hpp"

namespace taquin {

namespace {

// The swap pairs each unsolvable position with one solvable one, so a uniform draw stays uniform.
Position repaired(Position position) {
    if (!is_solvable(position)) swap_last_tiles(position.tiles, position.blank);
    return position;
}

}  // namespace

Position random_position(Shape shape, int home, Random& random) {
    if (is_line(shape)) return Numbering(shape, home).position(random.below(shape.cells()));
    Position position = Position::goal(shape, home);
    random.shuffle(std::span(position.tiles));
    position.blank = static_cast<int>(std::ranges::find(position.tiles, home) - position.tiles.begin());
    return repaired(std::move(position));
}

Position random_position_at_home(Shape shape, int home, Random& random) {
    Position position = Position::goal(shape, home);
    if (is_line(shape)) return position;
    std::vector<int>& tiles = position.tiles;
    tiles.erase(tiles.begin() + home);
    random.shuffle(std::span(tiles));
    tiles.insert(tiles.begin() + home, home);
    return repaired(std::move(position));
}

std::uint64_t fingerprint(const Position& position) {
    std::uint64_t hash = position.tiles.size();
    for (const int tile : position.tiles) hash = Random::mix(hash + tile);
    return hash;
}

}  // namespace taquin
