#include "paths/learned/learned_search.hpp"

#include <algorithm>
#include <memory>
#include <string>

#include "nets/embedded_nets.hpp"
#include "nets/evaluator.hpp"
#include "paths/learned/beam.hpp"
#include "puzzle/symmetry.hpp"

namespace taquin {

namespace {

/// Of the shape's own net, else of the one for any shape. Empty if none serves it.
std::string net_name(Shape shape, Metric metric) {
    const auto [shorter, longer] = std::minmax(shape.rows, shape.cols);
    if (shorter < learned::min_side || longer > learned::max_side) return {};
    if (metric == Metric::multi)
        return longer <= 6 && !learned::net_bytes("multi_small").empty() ? "multi_small" : "multi";
    const std::string own = std::to_string(longer) + "x" + std::to_string(shorter);
    return learned::net_bytes(own).empty() ? "any" : own;
}

const learned::Net& shared_net(Shape shape, Metric metric) { return learned::shared_net(net_name(shape, metric)); }

}  // namespace

bool has_net(Shape shape, Metric metric) { return !learned::net_bytes(net_name(shape, metric)).empty(); }

int learned_width(int plain_width) { return std::max(8, plain_width / 4); }

std::uint64_t learned_beam_bytes(Shape shape, Metric metric, int width) {
    if (!has_net(shape, metric)) return 0;
    // The embedded bytes, and the net made of them.
    return 2 * learned::net_bytes(net_name(shape, metric)).size() +
           learned::beam_bytes(shared_net(shape, metric), shape, width);
}

std::function<double(const Position&)> learned_guess(Shape shape, int home) {
    if (!has_net(shape, Metric::single)) return {};
    struct Guesser {
        Guesser(Shape of_shape, int of_home)
            : layout(of_shape, of_home), evaluator(shared_net(of_shape, Metric::single), layout) {}

        learned::Layout layout;
        learned::Evaluator evaluator;
    };
    return [guesser = std::make_shared<Guesser>(shape, home)](const Position& position) {
        const learned::Tiles tiles = learned::to_tiles(position);
        guesser->evaluator.load(tiles.data());
        return static_cast<double>(guesser->evaluator.score()) / learned::score_one;
    };
}

std::optional<Path> learned_beam(const Position& position, const BeamSettings& settings, Budget& budget) {
    if (!has_net(position.shape, settings.metric)) return {};
    const Symmetry symmetry = normalising_symmetry(position.shape, position.home());
    const std::optional<Path> path =
        learned::beam_search(shared_net(position.shape, settings.metric), symmetry(position), settings, budget);
    if (!path) return {};
    return symmetry.inverse()(*path);
}

}  // namespace taquin
