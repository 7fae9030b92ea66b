#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "bounds/bound.hpp"
#include "taquin/error.hpp"

namespace taquin {

/// Takahashi's walking distance. Vertical moves alone must sort the tiles into their rows, when any tile of a row next
/// to the blank's may step across; and likewise for the columns. Each of the two smaller puzzles is searched whole.
class WalkingDistance {
public:
    static constexpr std::string_view name = "walking";
    /// For one axis: how many tiles of each goal line stand in each line, as the digits of a number.
    using Counts = std::uint64_t;
    using State = std::array<Counts, 2>;

    WalkingDistance(Shape shape, int home) : shape_(shape) {
        if (shape.cells() > 16 || std::max(shape.rows, shape.cols) > max_lines)
            throw Error("walking distance takes up to 16 cells, in at most 5 rows and 5 columns");
        const State goal = start(Position::goal(shape, home));
        distances_ = {search(goal[0], shape.rows, line(0, home)), search(goal[1], shape.cols, line(1, home))};
    }

    State start(const Position& position) const {
        State state{};
        for (int cell = 0; cell < shape_.cells(); ++cell) {
            if (cell == position.blank) continue;
            for (const int axis : {0, 1}) state[axis] += unit(line(axis, cell), line(axis, position.tiles[cell]));
        }
        return state;
    }

    State after(State state, Step step) const {
        const int axis = line(0, step.from) != line(0, step.to) ? 0 : 1;
        const int goal = line(axis, step.tile);
        state[axis] += unit(line(axis, step.to), goal) - unit(line(axis, step.from), goal);
        return state;
    }

    int value(const State& state) const { return distances_[0].at(state[0]) + distances_[1].at(state[1]); }

private:
    using Distances = std::unordered_map<Counts, int>;
    static constexpr int max_lines = 5;
    static constexpr int digit_bits = 3;

    int line(int axis, int cell) const { return axis == 0 ? cell / shape_.cols : cell % shape_.cols; }
    /// The last line's counts follow from the others, and do not fit.
    static Counts unit(int line, int goal) {
        return line + 1 < max_lines ? Counts{1} << digit_bits * (line * max_lines + goal) : 0;
    }

    Distances search(Counts goal, int lines, int home_line) const {
        const auto count = [&](Counts counts, int line, int of) {
            const auto digit = [&](int in) { return static_cast<int>(counts / unit(in, of) % (1 << digit_bits)); };
            if (line + 1 < max_lines) return digit(line);
            return shape_.cells() / lines - (of == home_line ? 1 : 0) - digit(0) - digit(1) - digit(2) - digit(3);
        };
        Distances distances{{goal, 0}};
        std::vector<std::pair<Counts, int>> queue{{goal, home_line}};
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const auto [counts, blank] = queue[head];
            for (const int from : {blank - 1, blank + 1}) {
                for (int of = 0; of < lines && from >= 0 && from < lines; ++of) {
                    if (count(counts, from, of) == 0) continue;
                    const Counts next = counts + unit(blank, of) - unit(from, of);
                    if (distances.try_emplace(next, distances[counts] + 1).second) queue.emplace_back(next, from);
                }
            }
        }
        return distances;
    }

    Shape shape_;
    std::array<Distances, 2> distances_;
};

}  // namespace taquin
