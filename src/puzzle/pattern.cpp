#include "puzzle/pattern.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <unordered_map>

#include "puzzle/parity.hpp"

namespace taquin {

namespace {

bool suits(int tile, int wanted) { return wanted == tile || wanted == any_tile; }

/// By name, the cells that hold it. `any_tile` is left out.
std::vector<std::vector<int>> cells_by_name(const std::vector<int>& names) {
    std::vector<std::vector<int>> cells(names.size() + 1);
    for (int cell = 0; cell < std::ssize(names); ++cell) {
        if (names[cell] != any_tile) cells[names[cell]].push_back(cell);
    }
    return cells;
}

/// How many free cells end with a tile on them.
std::ptrdiff_t count_free_tiles(const Position& pattern) {
    return std::ranges::count(pattern.wanted, any_tile) - (pattern.places_blank() ? 0 : 1);
}

/// On a line: the cell nearest to the blank on which it leaves every tile where the goal wants it.
std::optional<int> nearest_fitting_blank(const Position& pattern) {
    std::optional<int> nearest;
    const int cells = pattern.shape.cells();
    const auto is_wrong = [&](const Position& at, int cell) { return suits(at.tiles[cell], at.wanted[cell]) ? 0 : 1; };
    for (const int way : {-1, 1}) {
        Position moved = pattern;
        int wrong = 0;
        for (int cell = 0; cell < cells; ++cell) wrong += is_wrong(moved, cell);
        for (int next = moved.blank + way; wrong > 0 && next >= 0 && next < cells; next += way) {
            wrong -= is_wrong(moved, next) + is_wrong(moved, moved.blank);
            std::swap(moved.tiles[next], moved.tiles[moved.blank]);
            wrong += is_wrong(moved, next) + is_wrong(moved, moved.blank);
            moved.blank = next;
        }
        if (wrong == 0 && (!nearest || std::abs(moved.blank - pattern.blank) < std::abs(*nearest - pattern.blank)))
            nearest = moved.blank;
    }
    return nearest;
}

/// Tiles in their order if the goal allows it, else in one that cannot be solved.
Position numbered_line(const Position& pattern) {
    const std::optional<int> home = nearest_fitting_blank(pattern);
    if (!home) return any_numbering(pattern);
    Position position = Position::goal(pattern.shape, *home);
    position.tiles.erase(position.tiles.begin() + *home);
    position.tiles.insert(position.tiles.begin() + pattern.blank, *home);
    position.blank = pattern.blank;
    return position;
}

/// A free blank goes to the free cell farthest from the others, so that a path that ends there does those first.
int choose_home(const Position& pattern) {
    if (pattern.places_blank()) return pattern.home();
    const int cols = pattern.shape.cols;
    double row = 0;
    double col = 0;
    const auto count =
        static_cast<double>(std::max<std::ptrdiff_t>(pattern.shape.cells() - count_free_tiles(pattern) - 1, 1));
    for (int cell = 0; cell < pattern.shape.cells(); ++cell) {
        const int cell_row = cell / cols;
        if (pattern.wanted[cell] != any_tile) row += cell_row / count, col += cell % cols / count;
    }
    std::pair<double, int> farthest{-1, 0};
    for (int cell = 0; cell < pattern.shape.cells(); ++cell) {
        const int cell_row = cell / cols;
        if (pattern.wanted[cell] == any_tile)
            farthest = std::max(farthest, {std::abs(cell_row - row) + std::abs(cell % cols - col), cell});
    }
    return farthest.second;
}

/// The two cells whose tiles can trade their goal cells at the least cost in distance, among near ones of each kind.
std::optional<std::pair<int, int>> cheapest_exchange(const Position& pattern, const Position& position) {
    constexpr std::size_t neighbours = 16;
    std::vector<std::vector<int>> groups = cells_by_name(pattern.tiles);
    std::vector<int>& bound_for_free_cells = groups.emplace_back();
    for (int cell = 0; cell < pattern.shape.cells(); ++cell) {
        if (cell != pattern.blank && pattern.wanted[position.tiles[cell]] == any_tile)
            bound_for_free_cells.push_back(cell);
    }
    const auto distance = [&](int cell, int tile_of) {
        return cell_distance(pattern.shape, cell, position.tiles[tile_of]);
    };
    std::optional<std::pair<int, int>> cheapest;
    int least = std::numeric_limits<int>::max();
    for (const std::vector<int>& cells : groups) {
        for (std::size_t first = 0; first < cells.size(); ++first) {
            for (std::size_t second = first + 1; second < std::min(cells.size(), first + neighbours); ++second) {
                const int a = cells[first];
                const int b = cells[second];
                const int cost = distance(a, b) + distance(b, a) - distance(a, a) - distance(b, b);
                if (cost >= least) continue;
                least = cost;
                cheapest = {a, b};
            }
        }
    }
    return cheapest;
}

}  // namespace

Position to_pattern(const Puzzle& puzzle) {
    const Board& board = puzzle.board();
    const int cells = puzzle.shape().cells();
    Position pattern{puzzle.shape(), board.labels(), board.blank_cell(), puzzle.goal().labels()};
    // A lone free cell is the blank's, if the goal gives it no other.
    const auto first_free = std::ranges::find(pattern.wanted, any_label);
    std::unordered_map<Label, int> names{{any_label, any_tile}};
    if (puzzle.goal().blank_cell() == no_cell) {
        names[board.blank()] = static_cast<int>(first_free - pattern.wanted.begin());
        if (std::ranges::count(pattern.wanted, any_label) == 1) *first_free = board.blank();
    }
    for (int cell = 0; cell < cells; ++cell)
        pattern.wanted[cell] = names.try_emplace(pattern.wanted[cell], cell).first->second;
    for (int& tile : pattern.tiles) tile = names.try_emplace(tile, cells).first->second;
    return pattern;
}

bool is_well_formed_pattern(const Position& pattern) {
    const int cells = pattern.shape.cells();
    if (std::ssize(pattern.wanted) != cells) return false;
    std::vector<int> spare(cells + 1);
    for (int cell = 0; cell < cells; ++cell) {
        const int tile = pattern.tiles[cell];
        const int want = pattern.wanted[cell];
        if (tile < 0 || tile > cells || want < any_tile || want > cell ||
            (want != any_tile && pattern.wanted[want] != want))
            return false;
        if (tile != cells && cell != pattern.blank && pattern.wanted[tile] != tile) return false;
        ++spare[tile];
        if (want != any_tile) --spare[want];
    }
    return pattern.home() < cells && suits(pattern.home(), pattern.wanted[pattern.home()]) &&
           std::ranges::count(pattern.tiles, pattern.home()) == 1 && std::ranges::min(spare) >= 0;
}

bool has_exchangeable_tiles(const Position& pattern) {
    return count_free_tiles(pattern) > 1 ||
           std::ranges::any_of(cells_by_name(pattern.tiles),
                               [](const std::vector<int>& cells) { return cells.size() > 1; });
}

bool has_many_free_cells(const Position& position) {
    return 4 * std::ranges::count(position.wanted, any_tile) > position.shape.cells();
}

Position any_numbering(const Position& pattern, const Matcher& match) {
    Position position{pattern.shape, pattern.tiles, pattern.blank};
    std::vector<int> spare;
    const auto assign = [&](std::vector<int>& sources, const std::vector<int>& targets) {
        if (match && sources.size() > 1 && !targets.empty()) match(pattern.shape, sources, targets);
        for (std::size_t place = 0; place < targets.size(); ++place) position.tiles[sources[place]] = targets[place];
        return std::span(sources).subspan(targets.size());
    };
    std::vector<std::vector<int>> sources = cells_by_name(pattern.tiles);
    const std::vector<std::vector<int>> targets = cells_by_name(pattern.wanted);
    for (int name = 0; name < std::ssize(sources); ++name) {
        if (name != pattern.home()) std::ranges::copy(assign(sources[name], targets[name]), std::back_inserter(spare));
    }
    const int home = position.tiles[pattern.blank] = choose_home(pattern);
    std::vector<int> free_cells;
    for (int cell = 0; cell < pattern.shape.cells(); ++cell) {
        if (pattern.wanted[cell] == any_tile && cell != home) free_cells.push_back(cell);
    }
    std::ranges::sort(spare);
    assign(spare, free_cells);
    return position;
}

Position numbered(const Position& pattern, const Matcher& match) {
    if (is_line(pattern.shape)) return numbered_line(pattern);
    Position position = any_numbering(pattern, match);
    if (is_solvable(position)) return position;
    if (const auto cells = cheapest_exchange(pattern, position)) {
        std::swap(position.tiles[cells->first], position.tiles[cells->second]);
    } else if (!pattern.places_blank()) {
        // Of two free cells the blank may take the other, which helps if they lie an even distance apart.
        for (int& tile : position.tiles) {
            if (tile == position.home() || pattern.wanted[tile] != any_tile) continue;
            std::swap(tile, position.tiles[position.blank]);
            break;
        }
    }
    return position;
}

Position simplified(Position pattern) {
    if (!pattern.places_blank()) return pattern;
    if (is_line(pattern.shape)) return numbered(pattern);
    // Two numberings differ by one swap, so just one of them can be solved.
    const std::vector<std::vector<int>> sources = cells_by_name(pattern.tiles);
    const std::vector<std::vector<int>> targets = cells_by_name(pattern.wanted);
    std::ptrdiff_t numberings =
        count_free_tiles(pattern) > 2 ? 3 : std::max<std::ptrdiff_t>(count_free_tiles(pattern), 1);
    for (std::size_t name = 0; name < sources.size() && numberings <= 2; ++name) {
        for (std::size_t taken = 0; taken < targets[name].size() && numberings <= 2; ++taken)
            numberings *= static_cast<std::ptrdiff_t>(sources[name].size() - taken);
    }
    return numberings <= 2 ? numbered(pattern) : pattern;
}

Position sorted_pattern(Position pattern) {
    const int home = pattern.home();
    std::ranges::sort(pattern.tiles);
    pattern.blank = static_cast<int>(std::ranges::find(pattern.tiles, home) - pattern.tiles.begin());
    return pattern;
}

void cut_at_goal(Position position, Path& path) {
    if (!position.is_pattern()) return;
    const auto is_wrong = [&](int cell) { return suits(position.tiles[cell], position.wanted[cell]) ? 0 : 1; };
    int wrong = 0;
    for (int cell = 0; cell < position.shape.cells(); ++cell) wrong += is_wrong(cell);
    std::size_t steps = 0;
    for (; wrong > 0 && steps < path.size(); ++steps) {
        const int from = position.blank;
        const int to = neighbour(position.shape, from, path[steps]);
        wrong -= is_wrong(from) + is_wrong(to);
        position.apply(path[steps]);
        wrong += is_wrong(from) + is_wrong(to);
    }
    path.resize(steps);
}

}  // namespace taquin
