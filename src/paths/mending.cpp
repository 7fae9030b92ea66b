#include "paths/mending.hpp"

#include <limits>

#include "paths/walk.hpp"

namespace taquin {

namespace {

void go_home(Walk& walk) {
    for (const Move move : all_moves) {
        while (dot(walk.point(walk.home()) - walk.point(walk.blank()), step_of(move)) > 0) walk.play(move);
    }
}

std::size_t tightest_step(Walk walk, const Path& path, const std::vector<int>& tiles) {
    // Keeps the work small on long paths.
    const std::size_t stride = 1 + path.size() * tiles.size() / 100'000;
    std::size_t best = 0;
    int least = std::numeric_limits<int>::max();
    for (std::size_t step = 0; step <= path.size(); ++step) {
        if (step % stride == 0) {
            Region box{walk.point(walk.blank()), {1, 1}};
            for (const int tile : tiles) box.include(walk.point(walk.cell_with(tile)));
            const int size = box.shape.rows + box.shape.cols;
            if (size < least) best = step;
            least = std::min(least, size);
        }
        if (step < path.size()) walk.slide(path[step]);
    }
    return best;
}

}  // namespace

Gap find_gap(const Position& position, Path& path) {
    const Walk start(position);
    Walk walk = start;
    for (const Move move : path) walk.play(move);
    go_home(walk);
    path = walk.path;
    std::vector<int> misplaced;
    for (int cell = 0; cell < walk.cells(); ++cell) {
        if (!walk.is_wall(cell) && cell != walk.blank() && walk.tile_on(cell) != cell) misplaced.push_back(cell);
    }
    Gap gap{tightest_step(start, path, misplaced), position};
    for (std::size_t step = 0; step < gap.step; ++step) gap.position.apply(path[step]);

    // A tile must trade places with the one that would end on its goal.
    const Position end = walk.position();
    const Position cells = inverse(gap.position);
    for (int& tile : gap.position.tiles) tile = cells.tiles[end.tiles[tile]];
    return gap;
}

}  // namespace taquin
