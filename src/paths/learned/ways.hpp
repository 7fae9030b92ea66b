#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "nets/evaluator.hpp"
#include "puzzle/random.hpp"

// The moves from a board in either metric, for the beam and for the trainer's explorers.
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
    /// Where the blank came from.
    std::uint8_t from = 0;
};

inline constexpr int most_starts = 2;

/// A multi-tile path has a start for each axis.
inline std::vector<Spot> starts(const Position& position, Metric metric) {
    const auto blank = static_cast<std::uint8_t>(position.blank);
    std::vector<Spot> spots(metric == Metric::single ? 1 : most_starts,
                            {0, static_cast<std::uint16_t>(manhattan_distance(position)), blank, blank});
    if (metric == Metric::multi) spots[1].from += position.shape.cols;
    return spots;
}

/// Which start a board is like: 0 if its next run must be vertical, and 1 if horizontal.
inline std::size_t axis_of(Shape shape, const Spot& spot) {
    return std::abs(spot.blank - spot.from) < shape.cols ? 0 : 1;
}

/// One for each start.
inline std::vector<Layout> layouts_for(Shape shape, int home, Kind kind) {
    if (kind.metric == Metric::single) return {{shape, home, kind.sight}};
    return {{shape, home, kind.sight, NextRun::vertical}, {shape, home, kind.sight, NextRun::horizontal}};
}

/// An evaluator for each of `layouts_for`, for one thread.
class Scorer {
public:
    Scorer(const Net& net, const std::vector<Layout>& layouts) : shape_(layouts[0].shape()) {
        for (const Layout& layout : layouts) evaluators_.emplace_back(net, layout);
    }

    Evaluator& evaluator(const Spot& spot) { return evaluators_[evaluators_.size() == 1 ? 0 : axis_of(shape_, spot)]; }
    int score(const Spot& spot, const Tiles& tiles) {
        evaluator(spot).load(tiles.data());
        return evaluator(spot).score();
    }

private:
    Shape shape_;
    std::vector<Evaluator> evaluators_;
};

/// What the blank's cell changes by at each step of a straight run.
inline int run_stride(Shape shape, int from, int to) {
    const int stride = std::abs(to - from) < shape.cols ? 1 : shape.cols;
    return to > from ? stride : -stride;
}

/// Numbers the moves that can follow another: by direction, or in the multi-tile metric by the cell in the other line.
template <Metric metric>
struct Ways {
    static constexpr int count = metric == Metric::single ? 4 : max_side;

    struct Child {
        int way;
        Spot spot;
    };
    using Children = std::array<Child, count>;

    /// `no_cell` if there is no such move.
    static int destination(const Layout& layout, int blank, int from, int way) {
        if constexpr (metric == Metric::single) {
            const int to = layout.step(blank, static_cast<Move>(way)).to;
            return to == from ? no_cell : to;
        }
        const auto [rows, cols] = layout.shape();
        const bool vertical = std::abs(blank - from) < cols;
        const int to = vertical ? way * cols + blank % cols : blank - blank % cols + way;
        return way >= (vertical ? rows : cols) || to == blank ? no_cell : to;
    }

    static Spot after(const Layout& layout, Spot spot, const std::uint8_t* tiles, int to) {
        spot.from = spot.blank;
        const int stride = metric == Metric::single ? to - spot.blank : run_stride(layout.shape(), spot.blank, to);
        for (; spot.blank != to; spot.blank += stride) {
            const int tile = tiles[spot.blank + stride];
            spot.hash += tile_keys[tile] * stride;
            spot.distance += layout.distance(tile, spot.blank) - layout.distance(tile, spot.blank + stride);
        }
        return spot;
    }

    static std::span<Child> list(const Layout& layout, const Spot& spot, const std::uint8_t* tiles,
                                 Children& children) {
        std::size_t size = 0;
        for (int way = 0; way < count; ++way) {
            const int to = destination(layout, spot.blank, spot.from, way);
            if (to != no_cell) children[size++] = {way, after(layout, spot, tiles, to)};
        }
        return std::span(children).first(size);
    }

    /// Makes the tiles those of the child.
    static void slide(Shape shape, std::uint8_t* tiles, const Spot& child) {
        const int stride =
            metric == Metric::single ? child.blank - child.from : run_stride(shape, child.from, child.blank);
        for (int cell = child.from; cell != child.blank; cell += stride) std::swap(tiles[cell], tiles[cell + stride]);
    }

    /// Before the children of a board are scored.
    static void prepare(Scorer& scorer, const Spot& spot, const std::uint8_t* tiles) {
        if constexpr (metric == Metric::single) scorer.evaluator(spot).load(tiles);
    }

    /// Children in the order of their ways are one or two steps apart.
    static int score(Scorer& scorer, Shape shape, const std::uint8_t* tiles, const Child& child) {
        if constexpr (metric == Metric::single)
            return scorer.evaluator(child.spot).score_after(child.spot.from, static_cast<Move>(child.way));
        Tiles moved{};
        std::memcpy(moved.data(), tiles, shape.cells());
        slide(shape, moved.data(), child.spot);
        return scorer.score(child.spot, moved);
    }

    /// A lower bound on the length.
    static int least_moves(Shape shape, int distance) {
        const int longest_run = metric == Metric::single ? 1 : std::max(shape.rows, shape.cols) - 1;
        return (distance + longest_run - 1) / longest_run;
    }
};

}  // namespace taquin::learned
