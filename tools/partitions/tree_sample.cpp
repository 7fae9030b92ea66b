#include "tree_sample.hpp"

#include <algorithm>
#include <cmath>

#include "engines/patterns/node.hpp"

namespace taquin::tools {

namespace {

/// The nodes of one tree are alike, so many narrow trees tell more than a few wide ones.
constexpr double nodes_per_depth = 20;
/// A node below this mean slack is pruned by any catalogue worth having.
constexpr double least_mean_slack = -0.6;
/// Lighter nodes are thinned out, as each costs as much to count as a heavy one. A tree weighs about one.
constexpr double least_weight = 0.004;

/// About how many nodes a good catalogue visits below one with this mean slack.
double importance(double slack) { return std::pow(slack >= 2 ? 9 : 25, slack - 2); }

double fraction(Random& random) { return random.below(1U << 30) / static_cast<double>(1U << 30); }

}  // namespace

struct TreeSample::Node {
    Position position;
    std::vector<GroupState> groups;
    Edge edge;
    Link link;
    std::uint32_t number;
    /// By the Manhattan distance, and by the mean of the guide's views.
    int slack;
    double mean_slack;
    double weight;
};

TreeSample::TreeSample(const Views& guide, const Pages& automaton, int boards, std::uint64_t seed) {
    const PatternTable& any = guide.sources.front().table;
    Random random(seed);
    for (int board = 0; board < boards; ++board) {
        roots_.push_back(random_position(any.index->shape(), any.home, random));
        add_tree(guide, automaton, random);
    }
}

/// Moves the state along the link, and returns the change in its excess.
int TreeSample::follow(const PatternTable& table, Symmetry symmetry, Link link, GroupState& state) {
    const Shape shape = table.index->shape();
    const int tile = symmetry(shape, link.tile);
    if ((table.group & cell_bit(tile)) == 0) return 0;
    const int from = symmetry(shape, link.from);
    const int to = symmetry(shape, link.to);
    const GroupIndex::Lookup& lookup = table.index->lookup();
    const CellMask mask = state.mask ^ cell_bit(from) ^ cell_bit(to);
    state.order = lookup.rotate(state.order, cells_before(state.mask, from), cells_before(mask, to));
    state.mask = mask;
    const int change = distance_change(state.distance, table.bit(lookup.entry(lookup.layout(mask, from), state.order)));
    state.distance += change;
    return (change - cell_distance(shape, tile, to) + cell_distance(shape, tile, from)) / 2;
}

std::vector<TreeSample::Node> TreeSample::children(const Views& guide, const Pages& automaton,
                                                   const std::vector<Node>& parents) {
    std::vector<Node> children;
    for (const Node& parent : parents) {
        const AutomatonState& edges = automaton.as<AutomatonState>()[parent.edge.state()];
        for (const Edge edge : std::span(edges).first(parent.edge.fanout())) {
            Node child = parent;
            child.edge = edge;
            child.link = {parent.number, static_cast<std::uint8_t>(parent.position.tiles[edge.cell()]),
                          static_cast<std::uint8_t>(edge.cell()), static_cast<std::uint8_t>(parent.edge.cell())};
            child.position.apply(edge.move());
            const int strayed = guide.tiles[child.link.tile].strays(edge) ? 1 : 0;
            child.slack -= strayed;
            child.mean_slack -= strayed;
            for (std::size_t slot = 0; slot < child.groups.size(); ++slot) {
                const Views::Source& source = guide.sources[slot];
                const double share = std::popcount(guide.views_of[slot]) / static_cast<double>(guide.count);
                child.mean_slack -= share * follow(source.table, source.symmetry, child.link, child.groups[slot]);
            }
            if (child.slack >= 0 && child.mean_slack >= least_mean_slack) children.push_back(std::move(child));
        }
    }
    return children;
}

void TreeSample::add_tree(const Views& guide, const Pages& automaton, Random& random) {
    const Position& board = roots_.back();
    const Root root(guide, board);
    double mean_excess = 0;
    for (const int bound : root.bounds) mean_excess += (bound - manhattan_distance(board)) / 2.0 / guide.count;
    // About that of a proof's last iteration.
    const int slack = board.shape.cells() * 3 / 8 + static_cast<int>(std::lround(mean_excess));
    const auto next_number = [&] { return static_cast<std::uint32_t>(links_.size()); };
    std::vector<Node> layer{
        {board, root.groups, first_edge(board.shape, board.blank), {}, next_number(), slack, slack - mean_excess, 1}};
    links_.emplace_back();

    std::vector<Node> kept;
    double total = 0;
    for (double peak = 0, size = 1; size > peak / 30; peak = std::max(peak, size)) {
        std::vector<Node> all = children(guide, automaton, std::exchange(layer, {}));
        double sum = 0;
        for (const Node& node : all) sum += node.weight * importance(node.mean_slack);
        size = 0;
        double credit = fraction(random);
        for (Node& node : all) {
            const double chance = std::min(1.0, nodes_per_depth * node.weight * importance(node.mean_slack) / sum);
            credit += chance;
            if (credit < 1) continue;
            credit -= 1;
            node.weight /= chance;
            node.number = next_number();
            links_.push_back(node.link);
            size += node.weight * std::min(1.0, importance(node.mean_slack + 1));
            layer.push_back(node);
            kept.push_back(node);
        }
        total += size;
    }
    for (const Node& node : kept) {
        if (node.weight / total < least_weight * fraction(random)) continue;
        counted_.push_back(node.number);
        slack_.push_back(static_cast<std::int8_t>(node.slack));
        weights_.push_back(static_cast<float>(std::max(node.weight / total, least_weight)));
    }
}

Column TreeSample::excess(const PatternTable& table, Symmetry symmetry) const {
    std::vector<std::pair<GroupState, int>> states;
    states.reserve(links_.size());
    auto root = roots_.begin();
    for (const Link link : links_) {
        if (link.parent == Link::no_parent) {
            const Position seen = symmetry(*root++);
            const GroupState state = table.locate(seen);
            states.emplace_back(state, (state.distance - manhattan_distance(seen, table.group)) / 2);
        } else {
            auto& [state, excess] = states.emplace_back(states[link.parent]);
            excess += follow(table, symmetry, link, state);
        }
    }
    Column column;
    for (const std::uint32_t number : counted_) column.push_back(static_cast<std::int8_t>(states[number].second));
    return column;
}

}  // namespace taquin::tools
