#include "train/explorer.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "train/model.hpp"

namespace taquin::learned {

namespace {

constexpr int unknown = std::numeric_limits<int>::max() / 2;
constexpr int no_parent = -1;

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

}  // namespace

Explorer::Explorer(const std::vector<Layout>& layouts, Metric metric, const ExplorerSettings& settings,
                   double longest_walk, Random& random)
    : layouts_(&layouts), metric_(metric) {
    const Layout& layout = layouts[0];
    const Shape shape = layout.shape();
    const int steps = 1 + static_cast<int>(std::pow(longest_walk, 0.5 + random_signed(random) / 2));
    // So long a walk ends on a board that is as good as uniform.
    const bool mixes = steps > 4 * shape.cells() * (shape.rows + shape.cols);
    const Position start = mixes ? random_position(shape, layout.home(), random) : random_walk(layout, steps, random);
    for (const Spot& spot : starts(start, metric)) frontier_.push_back({to_tiles(start), spot, no_parent, 0, unknown});
    const int counted = frontier_[0].spot.distance * step_score(metric) / score_one;
    depths_left_ = std::min(steps + 2, static_cast<int>(settings.patience * counted) + 40);
    upper_bound_ = std::min(steps, 2 * counted + 40);
}

Explorer::Layer Explorer::expand(Layer& layer, Scorer& scorer, const ExplorerSettings& settings, Random& random) {
    struct Child {
        int parent;
        Tiles tiles;
        Spot spot;
        int score;
        int rank;
    };
    const float noise = settings.noise * step_score(metric_) / 2;
    std::vector<Child> children;
    children.reserve((metric_ == Metric::single ? 3 : max_side) * layer.size());
    std::array<std::uint64_t, 512> seen{};
    for (int index = 0; index < std::ssize(layer); ++index) {
        Node& node = layer[index];
        Tiles tiles = node.tiles;
        scorer.load(node.tiles.data());
        scorer.for_each_child(node.spot, tiles, metric_, [&](const Spot& spot, Move, int) {
            const int score = scorer.score(spot);
            if (std::exchange(seen[spot.hash % seen.size()], spot.hash) == spot.hash) {
                node.target = std::min(node.target, score + score_one);
            } else {
                children.push_back(
                    {index, tiles, spot, score, score + static_cast<int>(noise * random_signed(random))});
            }
        });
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
        solved_ = solved_ || child.spot.distance == 0;
        if (child.spot.distance == 0 || child.rank >= cut) {
            parent.target = std::min(parent.target, child.score + score_one);
            continue;
        }
        // The beam forbids the way back, which costs one move in either metric.
        next.push_back({child.tiles, child.spot, child.parent, child.score, parent.score + score_one});
    }
    return next;
}

std::vector<Lesson> Explorer::advance(const Net& net, const ExplorerSettings& settings, Random& random) {
    Scorer scorer(net, *layouts_, 1);
    std::vector<Layer> layers{std::move(frontier_)};
    // These scores come from an older net.
    for (Node& node : layers[0]) {
        scorer.load(node.tiles.data());
        const int score = scorer.score(node.spot);
        node.target += score - std::exchange(node.score, score);
    }
    const bool single = metric_ == Metric::single;
    while (std::ssize(layers) <= settings.depths && !layers.back().empty() && !solved_ && depths_left_-- > 0)
        layers.push_back(expand(layers.back(), scorer, settings, random));

    frontier_ = layers.back();
    for (Node& node : layers.back()) node.target = node.score;
    for (std::size_t depth = layers.size() - 1; depth-- > 0;) {
        for (const Node& child : layers[depth + 1]) {
            const int value = child.score + static_cast<int>(settings.trust * (child.target - child.score));
            int& target = layers[depth][child.parent].target;
            target = std::min(target, value + score_one);
        }
        const int ceiling = (upper_bound_ + static_cast<int>(depth)) * score_one;
        for (Node& node : layers[depth]) {
            const int least = single ? node.spot.distance : 1;
            node.target = std::min(std::max(node.target, least * score_one), ceiling);
        }
    }
    upper_bound_ += settings.depths;
    layers.pop_back();
    return depth_first(layers);
}

std::vector<Lesson> Explorer::depth_first(const std::vector<Layer>& layers) const {
    std::vector<Lesson> lessons;
    for (const Layout& layout : *layouts_)
        lessons.emplace_back(Lesson{&layout, {}}).examples.reserve(layers.size() * layers.back().size());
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
        const auto excess = static_cast<float>(node.target - node.spot.distance * step_score(metric_)) / score_one;
        // A multi-tile start has no way back to its other axis.
        if (metric_ == Metric::single || node.parent != no_parent)
            lessons[layout_of(node.spot)].examples.push_back({node.tiles, excess, depth});
        ++depth;
    }
    return lessons;
}

}  // namespace taquin::learned
