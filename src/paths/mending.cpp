#include "paths/mending.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "paths/walk.hpp"

namespace taquin {

namespace {

using Group = std::vector<int>;

void go_home(Walk& walk) {
    for (const Move move : all_moves) {
        while (dot(walk.point(walk.home()) - walk.point(walk.blank()), step_of(move)) > 0) walk.play(move);
    }
}

std::size_t tightest_step(Walk walk, const Path& path, const Group& tiles) {
    // Keeps the work small on long paths.
    const std::size_t stride = 1 + path.size() * tiles.size() / 100'000;
    std::size_t best = 0;
    int least = std::numeric_limits<int>::max();
    for (std::size_t step = 0; step <= path.size(); ++step) {
        if (step % stride == 0) {
            Region box{walk.point(walk.blank()), {1, 1}};
            for (const int tile : tiles)
                box.include(walk.point(walk.cell_with(walk.cell(point_of(walk.shape(), tile)))));
            const int size = box.shape.rows + box.shape.cols;
            if (size < least) best = step;
            least = std::min(least, size);
        }
        if (step < path.size()) walk.slide(path[step]);
    }
    return best;
}

Position after(Position position, std::span<const Move> moves) {
    for (const Move move : moves) position.apply(move);
    return position;
}

std::vector<Group> cycles_of(Position position) {
    std::vector<Group> cycles;
    for (int first = 0; first < position.shape.cells(); ++first) {
        if (position.tiles[first] != first) cycles.emplace_back();
        for (int cell = first; position.tiles[cell] != cell; cell = std::exchange(position.tiles[cell], cell))
            cycles.back().push_back(cell);
    }
    return cycles;
}

/// No moves can undo a cycle of an even number of tiles alone. Such cycles go in pairs, the closest first.
std::vector<Group> pair_up(std::vector<Group> cycles, Shape shape) {
    const auto alone = std::ranges::partition(cycles, [](const Group& cycle) { return cycle.size() % 2 == 0; });
    std::vector<Group> groups(alone.begin(), alone.end());
    cycles.erase(alone.begin(), alone.end());
    while (!cycles.empty()) {
        std::tuple<int, std::size_t, std::size_t> closest{max_cells, 0, 0};
        for (std::size_t a = 0; a < cycles.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b)
                closest = std::min(closest, {cell_distance(shape, cycles[a][0], cycles[b][0]), a, b});
        }
        const auto [way, a, b] = closest;
        Group& group = groups.emplace_back();
        for (const std::size_t index : {a, b}) {
            group.insert(group.end(), cycles[index].begin(), cycles[index].end());
            cycles.erase(cycles.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
    return groups;
}

}  // namespace

std::vector<Group> find_leftovers(const Position& position, Path& path) {
    Walk walk(position);
    for (const Move move : path) walk.play(move);
    go_home(walk);
    path = walk.path;
    std::vector<Group> cycles = cycles_of(walk.position());
    // Each group takes a pass over the path.
    constexpr std::size_t most_cycles = 1000;
    if (cycles.size() <= most_cycles) return pair_up(std::move(cycles), position.shape);
    Group all;
    for (const Group& cycle : cycles) all.insert(all.end(), cycle.begin(), cycle.end());
    return {all};
}

Gap find_gap(const Position& position, const Path& path, const Group& group) {
    const std::size_t step = tightest_step(Walk(position), path, group);
    const Position then = after(position, std::span(path).first(step));
    const Position end = after(then, std::span(path).subspan(step));
    // A tile must trade places with the one that would end on its goal.
    const Position cells = inverse(then);
    Gap gap{step, Position::goal(position.shape, then.blank)};
    for (const int tile : group) gap.position.tiles[cells.tiles[tile]] = cells.tiles[end.tiles[tile]];
    return gap;
}

}  // namespace taquin
