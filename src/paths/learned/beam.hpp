#pragma once

#include <cstdint>
#include <optional>

#include "nets/net.hpp"
#include "paths/learned/learned_search.hpp"

namespace taquin::learned {

/// An upper bound on the memory of `beam_search`, apart from the net.
std::uint64_t beam_bytes(const Net& net, Shape shape, int width);

/// Searches depth by depth, in the net's metric, keeping the boards that it scores best. The position must fit the net,
/// and should be in normal form, which is all that nets are trained on.
std::optional<Path> beam_search(const Net& net, const Position& position, const BeamSettings& settings, Budget& budget);

}  // namespace taquin::learned
