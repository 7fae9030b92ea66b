#include "train/explorer.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "train/model.hpp"

namespace taquin::learned {

namespace {

constexpr int unknown = std::numeric_limits<int>::max() / 2;

Position random_walk(const Layout& layout, int steps, Random& random) {
    const Shape shape = layout.shape();
    Position position = Position::goal(shape, layout.home());
    Move last = Move::up;
    for (int step = 0; step < steps || position.solved();) {
        const Move move = all_moves[random.next() % 4];
        if ((step > 0 && move == opposite(last)) || !position.apply(move)) continue;
        last = move;
        ++step;
    }
    return position;
}

std::uint64_t placement_hash(int tile, int cell) { return Random::mix(tile * 128 + cell + 1); }

}  // namespace

Explorer::Explorer(const Layout& layout, const ExplorerSettings& settings, double longest_walk, Random& random)
    : layout_(&layout) {
    const Shape shape = layout.shape();
    const int steps = 1 + static_cast<int>(std::pow(longest_walk, 0.5 + random_signed(random) / 2));
    // So long a walk ends on a board that is as good as uniform.
    const bool mixes = steps > 4 * shape.cells() * (shape.rows + shape.cols);
    const Position start = mixes ? random_position(shape, layout.home(), random) : random_walk(layout, steps, random);
    const int distance = manhattan_distance(start);
    frontier_.push_back({to_tiles(start), 0, start.blank, no_cell, 0, distance, unknown, unknown});
    depths_left_ = std::min(steps + 2, static_cast<int>(settings.patience * distance) + 40);
    upper_bound_ = std::min(steps, 2 * distance + 40);
}

Explorer::Layer Explorer::expand(Layer& layer, Evaluator& evaluator, const ExplorerSettings& settings, Random& random) {
    struct Child {
        int parent;
        int to;
        int distance;
        int score;
        int rank;
        std::uint64_t hash;
    };
    std::vector<Child> children;
    children.reserve(4 * layer.size());
    std::array<std::uint64_t, 512> seen{};
    for (int index = 0; index < std::ssize(layer); ++index) {
        Node& node = layer[index];
        evaluator.load(node.tiles.data());
        // The first layer's scores come from an older net, and its parents are gone.
        const bool first = node.score == unknown;
        if (first) node.score = evaluator.score();
        for (const Move move : all_moves) {
            const int to = layout_->step(node.blank, move).to;
            if (to == no_cell || (to == node.previous_blank && !first)) continue;
            const int score = evaluator.score_after(node.blank, move);
            const int tile = node.tiles[to];
            const std::uint64_t hash = node.hash ^ placement_hash(tile, to) ^ placement_hash(tile, node.blank);
            if (to == node.previous_blank || std::exchange(seen[hash % seen.size()], hash) == hash) {
                node.target = std::min(node.target, score + score_one);
                continue;
            }
            const int rank = score + static_cast<int>(settings.noise * score_one / 2 * random_signed(random));
            children.push_back({index, to, evaluator.distance_after(node.blank, to), score, rank, hash});
        }
    }

    std::vector<int> ranks(children.size());
    std::ranges::transform(children, ranks.begin(), &Child::rank);
    int cut = unknown;
    if (std::ssize(ranks) > settings.width) {
        std::ranges::nth_element(ranks, ranks.begin() + settings.width);
        cut = ranks[settings.width];
    }

    Layer next;
    next.reserve(settings.width);
    for (const Child& child : children) {
        Node& parent = layer[child.parent];
        solved_ = solved_ || child.distance == 0;
        if (child.distance == 0 || child.rank >= cut) {
            parent.target = std::min(parent.target, child.score + score_one);
            continue;
        }
        // Going back is a move too, and the net cannot see that the beam forbids it.
        next.push_back({parent.tiles, child.hash, child.to, parent.blank, child.parent, child.distance, child.score,
                        parent.score + score_one});
        std::swap(next.back().tiles[child.to], next.back().tiles[parent.blank]);
    }
    return next;
}

Lesson Explorer::advance(const Net& net, const ExplorerSettings& settings, Random& random) {
    Evaluator evaluator(net, *layout_);
    std::vector<Layer> layers{std::move(frontier_)};
    for (Node& node : layers[0]) node.score = node.target = unknown;
    while (std::ssize(layers) <= settings.depths && !layers.back().empty() && !solved_ && depths_left_-- > 0) {
        layers.push_back(expand(layers.back(), evaluator, settings, random));
    }

    for (Node& node : layers.back()) node.target = node.score;
    for (std::size_t depth = layers.size() - 1; depth-- > 0;) {
        for (const Node& child : layers[depth + 1]) {
            const int value = child.score + static_cast<int>(settings.trust * (child.target - child.score));
            int& target = layers[depth][child.parent].target;
            target = std::min(target, value + score_one);
        }
        const int ceiling = (upper_bound_ + static_cast<int>(depth)) * score_one;
        for (Node& node : layers[depth]) node.target = std::clamp(node.target, node.distance * score_one, ceiling);
    }
    upper_bound_ += settings.depths;
    frontier_ = std::move(layers.back());
    layers.pop_back();
    return depth_first(layers);
}

Lesson Explorer::depth_first(const std::vector<Layer>& layers) const {
    Lesson lesson{layout_, {}};
    lesson.examples.reserve(layers.size() * layers.back().size());
    // Children keep their parents' order, so one cursor for each depth finds them all.
    std::vector<int> cursors(layers.size());
    for (int depth = 0; depth >= 0;) {
        const bool has_child = depth < std::ssize(layers) && cursors[depth] < std::ssize(layers[depth]) &&
                               (depth == 0 || layers[depth][cursors[depth]].parent == cursors[depth - 1] - 1);
        if (!has_child) {
            --depth;
            continue;
        }
        const Node& node = layers[depth][cursors[depth]++];
        lesson.examples.push_back({node.tiles, static_cast<float>(node.target) / score_one - node.distance, depth++});
    }
    return lesson;
}

}  // namespace taquin::learned
