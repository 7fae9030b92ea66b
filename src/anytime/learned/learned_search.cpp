#include "anytime/learned/learned_search.hpp"

namespace taquin {

// No net is embedded yet, so no shape is served.
bool has_net(Shape) { return false; }

std::uint64_t learned_beam_bytes(Shape, int) { return 0; }

std::optional<Path> learned_beam(const Position&, const BeamSettings&, Budget&) { return {}; }

}  // namespace taquin
