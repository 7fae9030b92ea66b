#include "paths/descent.hpp"

#include <queue>

#include "paths/displacement.hpp"
#include "paths/learned/local_score.hpp"
#include "puzzle/random.hpp"

namespace taquin {

namespace {

constexpr int full_weight = 16;

/// By tile: more for those far from the blank's home, along the trail of misplaced tiles. The blank should take those
/// first, because coming back for a tile through solved ground is dear.
std::vector<int> remoteness_weights(const Walk& walk) {
    constexpr int solved_step = 4;
    constexpr double growth = 0.3;
    constexpr int heaviest = 64 * full_weight;
    std::vector<int> remoteness(walk.cells(), max_cells);
    remoteness[walk.home()] = 0;
    for (std::queue<int> queue({walk.home()}); !queue.empty(); queue.pop()) {
        for (const Move move : all_moves) {
            const int next = queue.front() + walk.offset(move);
            if (walk.is_wall(next)) continue;
            const int way = remoteness[queue.front()] + (walk.tile_on(next) == next ? solved_step : 1);
            if (way >= remoteness[next]) continue;
            remoteness[next] = way;
            queue.push(next);
        }
    }
    for (int& way : remoteness) way = std::min(static_cast<int>(full_weight * (1 + growth * way)), heaviest);
    return remoteness;
}

/// `Rating::guide` is the Manhattan distance.
class DescentJudge {
public:
    DescentJudge(const Walk& walk, int attempt, Effort effort)
        : cost_(walk.shape(), {.power = 0.4}), weights_(remoteness_weights(walk)) {
        if (LocalScore::pays(walk.shape(), effort)) local_.emplace(walk);
        if (attempt == 0) return;
        constexpr int most_percent = 10;
        Random random(attempt);
        for (int& weight : weights_) weight += weight * (random.below(2 * most_percent + 1) - most_percent) / 100;
    }

    bool is_learned() const { return local_.has_value(); }

    bool rate(const Walk& walk, Slide slide, Rating& rating) const {
        const int behind = dot(walk.point(slide.tile) - walk.point(slide.from), step_of(slide.move));
        const int change =
            local_ ? local_->change(walk, slide) * weights_[slide.from] : plain_change(walk, slide, behind);
        rating.guide += behind < 0 ? -1 : 1;
        rating.score += rating.guide == 0 ? -decisive : change / full_weight;
        return true;
    }

private:
    static constexpr int conflict_cost = 3 * unit / 4;

    int plain_change(const Walk& walk, Slide slide, int behind) const {
        int change = cost_.change(walk, slide) * weights_[slide.tile];
        if (behind == 0) change -= conflict_cost * conflicts(walk, slide, slide.from);
        if (behind == -1) change += conflict_cost * conflicts(walk, slide, slide.to);
        return change;
    }

    /// The weight of all pairs in the wrong order that the tile is part of, on a cell in its goal's line.
    int conflicts(const Walk& walk, Slide slide, int cell) const {
        const Point forward = step_of(slide.move);
        const int line = dot(walk.point(cell), forward);
        const int stride = walk.offset(is_vertical(slide.move) ? Move::right : Move::down);
        int sum = 0;
        for (const int side : {-1, 1}) {
            for (int other = cell + side * stride; !walk.is_wall(other); other += side * stride) {
                const int tile = walk.tile_on(other);
                const int conflicts = int{dot(walk.point(tile), forward) == line} & int{side * (tile - slide.tile) < 0};
                sum += conflicts * (weights_[tile] + weights_[slide.tile]);
            }
        }
        return sum;
    }

    DisplacementCost cost_;
    std::vector<int> weights_;
    std::optional<LocalScore> local_;
};

/// Takes back the last moves of a stalled search, as far as mending is cheaper than they were.
Path without_idle_moves(Walk walk) {
    constexpr int mending_per_step = 8;
    std::size_t kept = walk.path.size();
    int saving = 0;
    int most = 0;
    for (std::size_t left = kept; left > 0; --left) {
        const Move move = opposite(walk.path[left - 1]);
        const int from = walk.beside_blank(move);
        const bool comes_closer = dot(walk.point(walk.tile_on(from)) - walk.point(from), step_of(move)) < 0;
        walk.slide(move);
        saving += 1 + (comes_closer ? mending_per_step : -mending_per_step);
        if (saving > most) kept = left - 1;
        most = std::max(most, saving);
    }
    walk.path.resize(kept);
    return std::move(walk.path);
}

}  // namespace

std::uint64_t descent_bytes(Shape shape, Effort effort) {
    return Beam::bytes(effort) + (LocalScore::pays(shape, effort) ? LocalScore::bytes(shape) : 0);
}

std::optional<Path> descend(const Position& position, int attempt, Effort effort, Budget& budget) {
    Walk walk(position);
    const DescentJudge judge(walk, attempt, effort);
    const int patience = judge.is_learned() && effort.metric == Metric::single ? 100 : 40;
    int least = walk.manhattan_distance();
    Beam beam(walk, effort, {.guide = least}, budget);
    for (int idle = 0; least > 0 && idle < patience; ++idle) {
        if (!beam.advance(judge)) return {};
        if (beam.best().guide >= least) continue;
        least = beam.best().guide;
        idle = 0;
    }
    beam.settle();
    return least == 0 ? std::move(walk.path) : without_idle_moves(std::move(walk));
}

}  // namespace taquin
