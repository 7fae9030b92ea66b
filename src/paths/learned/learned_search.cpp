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

/// With a side of 10, peeling down to a smaller board does as well as the net or better.
constexpr int longest_served_side = 9;

/// The shape's own net, else the one for any shape.
std::span<const std::byte> net_bytes(Shape shape) {
    const auto [shorter, longer] = std::minmax(shape.rows, shape.cols);
    if (shorter < learned::min_side || longer > longest_served_side) return {};
    const auto own = learned::embedded_net(std::to_string(longer) + "x" + std::to_string(shorter));
    return own.empty() ? learned::embedded_net("any") : own;
}

}  // namespace

bool has_net(Shape shape) { return !net_bytes(shape).empty(); }

std::uint64_t learned_beam_bytes(Shape shape, int width) {
    // The embedded bytes, and the net made of them.
    return 2 * net_bytes(shape).size() + learned::beam_bytes(shape, width);
}

std::function<double(const Position&)> learned_guess(Shape shape, int home) {
    if (!has_net(shape)) return {};
    struct Guesser {
        Guesser(Shape of_shape, int of_home)
            : net(learned::Net::from_bytes(net_bytes(of_shape))), layout(of_shape, of_home) {}

        learned::Net net;
        learned::Layout layout;
        learned::Evaluator evaluator{net, layout};
    };
    return [guesser = std::make_shared<Guesser>(shape, home)](const Position& position) {
        const learned::Tiles tiles = learned::to_tiles(position);
        guesser->evaluator.load(tiles.data());
        return static_cast<double>(guesser->evaluator.score()) / learned::score_one;
    };
}

std::optional<Path> learned_beam(const Position& position, const BeamSettings& settings, Budget& budget) {
    if (!has_net(position.shape)) return {};
    const learned::Net net = learned::Net::from_bytes(net_bytes(position.shape));
    const Symmetry symmetry = normalising_symmetry(position.shape, position.home());
    const std::optional<Path> path = learned::beam_search(net, symmetry(position), settings, budget);
    if (!path) return {};
    return symmetry.inverse()(*path);
}

}  // namespace taquin
