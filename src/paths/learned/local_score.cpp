#include "paths/learned/local_score.hpp"

#include <algorithm>

#include "nets/embedded_nets.hpp"
#include "paths/displacement.hpp"

namespace taquin {

namespace {

constexpr std::string_view net_name = "local";

}  // namespace

bool LocalScore::pays(Shape shape, Effort effort) {
    constexpr int narrowest = 12;
    return effort.width >= narrowest && std::max(shape.rows, shape.cols) > learned::max_side &&
           !learned::net_bytes(net_name).empty();
}

std::uint64_t LocalScore::bytes(Shape shape) {
    const std::uint64_t per_cell = 8 + learned::shared_net(net_name).blocks() * sizeof(learned::Channels);
    return 2 * learned::net_bytes(net_name).size() + per_cell * (shape.rows + 2) * (shape.cols + 1);
}

LocalScore::LocalScore(const Walk& walk)
    : evaluator_(learned::shared_net(net_name), walk.shape()), tiles_(walk.cells()), blank_(walk.blank()) {
    for (int cell = 0; cell < walk.cells(); ++cell) tiles_[cell] = walk.is_wall(cell) ? walk.tile_on(cell) : stale;
}

int LocalScore::change(const Walk& walk, Slide slide) const {
    catch_up(walk, slide);
    const Point before = walk.point(slide.tile) - walk.point(slide.from);
    const Point after = before + step_of(slide.move);
    const int change = evaluator_.change_of_patches(slide.to, slide.move, learned::code_of(after.row, after.col)) +
                       evaluator_.score_of_tile(after.row, after.col) -
                       evaluator_.score_of_tile(before.row, before.col);
    return change / (learned::score_one / unit);
}

void LocalScore::catch_up(const Walk& walk, Slide slide) const {
    // The walk leaves an old tile on the blank's cell, so comparing them misses where the blank comes and goes.
    if (blank_ != walk.blank()) tiles_[std::exchange(blank_, walk.blank())] = tiles_[walk.blank()] = stale;
    const int stride = walk.offset(Move::down);
    const auto [near, far] = std::minmax(slide.from, slide.to);
    const int length = is_vertical(slide.move) ? 5 : 6;
    for (int first = near - 2 * stride - 2; first <= far + 2 * stride - 2; first += stride) {
        for (int cell = std::max(first, 0); cell < std::min(first + length, walk.cells()); ++cell) {
            if (tiles_[cell] == walk.tile_on(cell)) continue;
            tiles_[cell] = walk.tile_on(cell);
            const Point way = walk.point(tiles_[cell]) - walk.point(cell);
            evaluator_.put(cell, cell == blank_ ? learned::blank_code : learned::code_of(way.row, way.col));
        }
    }
}

}  // namespace taquin
