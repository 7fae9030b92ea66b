#include "puzzle/numbering.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace taquin {

// The orders of rank 2k and 2k + 1 differ by a swap of their last two tiles, so exactly one of them is solvable.

std::uint64_t Numbering::number(const Position& position) const {
    const int from_home = position.blank - home_ + (position.blank < home_ ? shape_.cells() : 0);
    if (is_line(shape_)) return from_home;
    std::array<int, max_permutation_items> order{};
    std::ranges::remove_copy(position.tiles, order.begin(), home_);
    return orders_ * from_home + permutation_rank(std::span(order).first(position.tiles.size() - 1)) / 2;
}

Position Numbering::position(std::uint64_t number) const {
    Position position = Position::goal(shape_, home_);
    std::vector<int>& tiles = position.tiles;
    tiles.pop_back();
    if (!is_line(shape_)) permutation_unrank(number % orders_ * 2, tiles);
    for (int& tile : tiles) tile += tile >= home_ ? 1 : 0;
    position.blank = (home_ + static_cast<int>(number / orders_)) % shape_.cells();
    tiles.insert(tiles.begin() + position.blank, home_);
    if (!is_solvable(position)) swap_last_tiles(tiles, position.blank);
    return position;
}

}  // namespace taquin
