#include "generate/distance_pattern.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace taquin {

namespace {

constexpr std::size_t most_census_cells = 1 << 21;
constexpr int most_failures = 200;
/// A target may lie far past any board, so no stretch is longer.
constexpr int longest_stretch = 1000;

void move_at_random(Position& position, int moves, Metric metric, Random& random) {
    const int side = std::max(position.shape.rows, position.shape.cols);
    std::optional<Move> last;
    for (int tries = 0; moves > 0; ++tries) {
        const Move move = all_moves[random.below(all_moves.size())];
        const bool is_wasted =
            last && (metric == Metric::single ? move == opposite(*last) : is_vertical(move) == is_vertical(*last));
        // On a line there may be no other way.
        if ((is_wasted && tries < 16) || !position.apply(move)) continue;
        for (int more = metric == Metric::single ? 0 : random.below(side - 1); more > 0; --more) position.apply(move);
        last = move;
        tries = 0;
        --moves;
    }
}

void bring_blank(Position& position, int home) {
    const int cols = position.shape.cols;
    while (position.blank / cols != home / cols) position.apply(position.blank < home ? Move::down : Move::up);
    while (position.blank != home) position.apply(position.blank < home ? Move::right : Move::left);
}

}  // namespace

std::optional<Census> take_census(const PatternSpace& space, Metric metric, int depth) {
    const std::size_t most = most_census_cells / space.goal().labels().size();
    PatternLayers layers(space, metric);
    Census census;
    std::vector<Position> positions;
    for (int length = 0; length <= depth; ++length) {
        const PatternLayers::Step step = layers.advance(most, [] { return true; });
        if (step == PatternLayers::Step::ended) break;
        if (step == PatternLayers::Step::too_large || positions.size() + layers.layer().size() > most) return {};
        positions.insert(positions.end(), layers.layer().begin(), layers.layer().end());
        census.lengths.resize(positions.size(), length);
    }
    census.position = [positions = std::move(positions)](std::size_t index) { return positions[index]; };
    return census;
}

RatedPosition wander(const PatternSpace& space, const DistanceRequest& request, int target, Random& random,
                     const std::function<int(const Position&)>& measure) {
    RatedPosition best{space.solved(space.homes()[random.below(space.homes().size())]), 0};
    for (int failures = 0; best.length < target && failures < most_failures; ++failures) {
        Position position = best.position;
        const int moves = std::min(target - best.length, longest_stretch) + random.below(failures + 1);
        move_at_random(position, 1 + random.below(moves), request.distance.metric, random);
        if (request.blank_home) bring_blank(position, request.home);
        const int length = measure(position);
        if (length < best.length || length > target) continue;
        if (length > best.length) failures = 0;
        best = {std::move(position), length};
    }
    return best;
}

}  // namespace taquin
