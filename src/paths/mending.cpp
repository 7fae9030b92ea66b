#include "paths/mending.hpp"

#include <algorithm>
#include <utility>

#include "paths/walk.hpp"
#include "puzzle/compact_sort.hpp"
#include "puzzle/parity.hpp"

namespace taquin {

namespace {

/// Tiles that can be set right without any other.
using Group = std::vector<int>;

/// Where a path lacks the moves for a group.
struct Gap {
    Group group;
    std::size_t step = 0;
    /// Round the group and the blank, after so many steps.
    Region box;
};

void go_home(Walk& walk) {
    for (const Move move : all_moves) {
        while (dot(walk.point(walk.home()) - walk.point(walk.blank()), step_of(move)) > 0) walk.play(move);
    }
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
    const auto even = std::ranges::partition(cycles, [](const Group& cycle) { return cycle.size() % 2 != 0; });
    std::vector<std::array<int, 3>> pairs;
    for (auto a = static_cast<int>(cycles.size() - even.size()); a < std::ssize(cycles); ++a) {
        for (int b = a + 1; b < std::ssize(cycles); ++b)
            pairs.push_back({cell_distance(shape, cycles[a][0], cycles[b][0]), a, b});
    }
    compact_sort(pairs);
    std::vector<bool> paired(cycles.size());
    for (const auto [way, a, b] : pairs) {
        if (paired[a] || paired[b]) continue;
        paired[a] = paired[b] = true;
        cycles[a].insert(cycles[a].end(), cycles[b].begin(), cycles[b].end());
        cycles[b].clear();
    }
    std::erase(cycles, Group{});
    return cycles;
}

std::vector<Group> groups_of(const Position& end) {
    std::vector<Group> cycles = cycles_of(end);
    // Sorting the pairs of more would hold up the end of a budget.
    constexpr std::size_t most_cycles = 500;
    if (cycles.size() <= most_cycles) return pair_up(std::move(cycles), end.shape);
    Group all;
    for (const Group& cycle : cycles) all.insert(all.end(), cycle.begin(), cycle.end());
    return {all};
}

Point place_of(const Walk& walk, int tile) {
    return walk.point(walk.cell_with(walk.cell(point_of(walk.shape(), tile))));
}

/// In the order of their steps. The moves for one group shift no tile of another, so one pass serves them all.
std::vector<Gap> find_gaps(Walk walk, const Path& path, std::vector<Group> groups) {
    std::vector<Gap> gaps;
    std::size_t tiles = 0;
    for (Group& group : groups) {
        tiles += group.size();
        gaps.push_back({std::move(group), 0, {{}, {max_cells, max_cells}}});
    }
    constexpr std::size_t most_looks = 1'000'000;
    const std::size_t stride = 1 + path.size() * tiles / most_looks;
    for (std::size_t step = 0; step <= path.size(); step += stride) {
        for (Gap& gap : gaps) {
            Region box{walk.point(walk.blank()), {1, 1}};
            for (const int tile : gap.group) box.include(place_of(walk, tile));
            if (box.shape.rows + box.shape.cols >= gap.box.shape.rows + gap.box.shape.cols) continue;
            gap.step = step;
            gap.box = box;
        }
        walk.slide(std::span(path).subspan(step, std::min(stride, path.size() - step)));
    }
    compact_sort(gaps, [](const Gap& gap) { return std::pair(gap.step, gap.group[0]); });
    return gaps;
}

/// The small board whose paths fill the gap that the walk has come to.
Position position_of(const Gap& gap, const Walk& walk, const Position& end) {
    Region box = gap.box;
    if (is_line(box.shape)) box.widen(1, end.shape);
    const auto inner = [&](Point point) { return cell_of(box.shape, point - box.corner); };
    Position position = Position::goal(box.shape, inner(walk.point(walk.blank())));
    // A tile must trade places with the one that would end on its goal.
    for (const int tile : gap.group)
        position.tiles[inner(place_of(walk, tile))] = inner(place_of(walk, end.tiles[tile]));
    return position;
}

}  // namespace

std::optional<Path> mend(const Position& position, const Path& path, const Fill& fill) {
    Walk walk(position);
    Walk whole = walk;
    for (const Move move : path) whole.play(move);
    go_home(whole);
    const Position end = whole.position();

    std::size_t step = 0;
    const auto play_until = [&](std::size_t last) {
        while (step < last) walk.play(whole.path[step++]);
    };
    for (const Gap& gap : find_gaps(walk, whole.path, groups_of(end))) {
        play_until(gap.step);
        const std::optional<Path> patch = fill(position_of(gap, walk, end));
        if (!patch) return {};
        for (const Move move : *patch) walk.play(move);
    }
    play_until(whole.path.size());
    return std::move(walk.path);
}

}  // namespace taquin
