#include "paths/learned/learned_search.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "nets/embedded_nets.hpp"
#include "nets/evaluator.hpp"
#include "paths/learned/beam.hpp"
#include "puzzle/symmetry.hpp"

namespace taquin {

namespace {

/// With a side of 10, peeling down to a smaller board does as well as the net or better.
constexpr int longest_served_side = 9;

/// Of the shape's own net, else of the one for any shape. Empty if none serves it.
std::string net_name(Shape shape) {
    const auto [shorter, longer] = std::minmax(shape.rows, shape.cols);
    if (shorter < learned::min_side || longer > longest_served_side) return {};
    const std::string own = std::to_string(longer) + "x" + std::to_string(shorter);
    return learned::net_bytes(own).empty() ? "any" : own;
}

/// Each net is read once, on first use, and all threads share it.
const learned::Net& shared_net(Shape shape) {
    static std::mutex mutex;
    // Never destroyed: a thread may still be searching when the process exits.
    static auto& nets = *new std::map<std::string, learned::Net>;
    const std::string name = net_name(shape);
    const std::lock_guard lock(mutex);
    if (!nets.contains(name)) nets.emplace(name, learned::Net::from_bytes(learned::net_bytes(name)));
    return nets.at(name);
}

}  // namespace

bool has_net(Shape shape) { return !learned::net_bytes(net_name(shape)).empty(); }

std::uint64_t learned_beam_bytes(Shape shape, int width) {
    const int channel_blocks = has_net(shape) ? shared_net(shape).dimensions.channel_blocks : 1;
    // The embedded bytes, and the net made of them.
    return 2 * learned::net_bytes(net_name(shape)).size() + learned::beam_bytes(shape, width, channel_blocks);
}

std::function<double(const Position&)> learned_guess(Shape shape, int home) {
    if (!has_net(shape)) return {};
    struct Guesser {
        Guesser(Shape of_shape, int of_home) : layout(of_shape, of_home), evaluator(shared_net(of_shape), layout) {}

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
    if (!has_net(position.shape)) return {};
    const Symmetry symmetry = normalising_symmetry(position.shape, position.home());
    const std::optional<Path> path =
        learned::beam_search(shared_net(position.shape), symmetry(position), settings, budget);
    if (!path) return {};
    return symmetry.inverse()(*path);
}

}  // namespace taquin
