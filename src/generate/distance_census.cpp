#include "generate/distance_census.hpp"

#include <cstdint>
#include <memory>
#include <unordered_set>
#include <utility>

#include "puzzle/numbering.hpp"
#include "puzzle/random.hpp"

namespace taquin {

namespace {

constexpr int max_whole_cells = 10;
/// Of all the positions of a larger shape together: about a tenth of a second.
constexpr std::size_t max_stored_cells = std::size_t{1} << 20;
/// No larger shape gets this deep within those cells.
constexpr int hopeless_depth = 32;

// Two ways to list positions without repeats. `add` returns whether one is new.

class NumberList {
public:
    NumberList(Shape shape, int home) : numbering_(shape, home), listed_(numbering_.count()) {}

    static bool full() { return false; }
    Position at(std::size_t index) const { return numbering_.position(numbers_[index]); }

    bool add(const Position& position) {
        const auto number = static_cast<std::uint32_t>(numbering_.number(position));
        if (listed_[number]) return false;
        listed_[number] = true;
        numbers_.push_back(number);
        return true;
    }

private:
    Numbering numbering_;
    std::vector<bool> listed_;
    std::vector<std::uint32_t> numbers_;
};

class PositionList {
public:
    bool full() const { return cells_ > max_stored_cells; }
    Position at(std::size_t index) const { return *order_[index]; }

    bool add(const Position& position) {
        if (full()) return false;
        const auto [stored, is_new] = listed_.insert(position);
        if (!is_new) return false;
        order_.push_back(&*stored);
        cells_ += position.tiles.size();
        return true;
    }

private:
    struct Hash {
        std::size_t operator()(const Position& position) const { return fingerprint(position); }
    };

    std::unordered_set<Position, Hash> listed_;
    std::vector<const Position*> order_;
    std::size_t cells_ = 0;
};

/// Appends the straight run of the blank from one cell to another.
void append_run(Path& path, Shape shape, int from, int to) {
    const Move forward = from / shape.cols == to / shape.cols ? Move::right : Move::down;
    path.insert(path.end(), cell_distance(shape, from, to), from < to ? forward : opposite(forward));
}

template <class List>
std::optional<Census> breadth_first(std::shared_ptr<List> list, const Position& goal, Metric metric, int depth) {
    list->add(goal);
    std::vector<int> lengths{0};
    std::vector<std::uint32_t> parents{0};
    Position next;
    for (std::size_t head = 0; head < lengths.size() && lengths[head] < depth; ++head) {
        const Position position = list->at(head);
        for (const Move move : all_moves) {
            for (next = position; next.apply(move);) {
                if (list->add(next)) {
                    lengths.push_back(lengths[head] + 1);
                    parents.push_back(static_cast<std::uint32_t>(head));
                }
                if (metric == Metric::single) break;
            }
        }
        if (list->full()) return {};
    }
    auto way_back = [list, shape = goal.shape, parents = std::move(parents)](std::size_t index) {
        Path path;
        for (int blank = list->at(index).blank; index > 0;) {
            index = parents[index];
            const int from = std::exchange(blank, list->at(index).blank);
            append_run(path, shape, from, blank);
        }
        return path;
    };
    return Census{std::move(lengths), [list](std::size_t index) { return list->at(index); }, std::move(way_back)};
}

/// On a single line only the blank's cell varies.
Census line_census(Shape shape, int home, Metric metric) {
    std::vector<int> lengths(shape.cells());
    for (int number = 1; number < shape.cells(); ++number) {
        lengths[number] = metric == Metric::multi ? 1 : cell_distance(shape, (home + number) % shape.cells(), home);
    }
    const auto way_back = [=](std::size_t index) {
        Path path;
        append_run(path, shape, (home + static_cast<int>(index)) % shape.cells(), home);
        return path;
    };
    return {std::move(lengths), [=](std::size_t index) { return Numbering(shape, home).position(index); }, way_back};
}

}  // namespace

std::optional<Census> take_census(Shape shape, int home, Metric metric, int depth) {
    if (is_line(shape)) return line_census(shape, home, metric);
    const Position goal = Position::goal(shape, home);
    if (shape.cells() <= max_whole_cells) {
        return breadth_first(std::make_shared<NumberList>(shape, home), goal, metric, depth);
    }
    if (depth >= hopeless_depth) return {};
    return breadth_first(std::make_shared<PositionList>(), goal, metric, depth);
}

}  // namespace taquin
