#include "textbook/breadth_first.hpp"

#include "textbook/layers.hpp"

namespace taquin::textbook {

namespace {

/// Expands a layer at a time of the side that has fewer boards waiting, or only of the start's. While no board is on
/// both sides, no path is as short as their depths together; so the first that is lies on a shortest one.
template <class Set, bool both_ways = false>
Outcome search(const Position& position, const TextbookOptions& options, Budget& budget) {
    Exploration shared(position, options, budget);
    Outcome& outcome = shared.outcome;
    const Key start = shared.space.key(position);
    const Key goal = shared.space.key(Position::goal(position.shape, position.home()));
    Layers<Set> forward(start, false, shared);
    Layers<Set> backward(goal, true, shared);
    Key meeting = start == goal ? goal : no_key;
    for (bool goes_on = true; goes_on && meeting == no_key;) {
        const bool turns = both_ways && backward.waiting() < forward.waiting();
        Layers<Set>& side = turns ? backward : forward;
        outcome.exhausted = side.waiting() == 0;
        if (outcome.exhausted) break;
        outcome.lower_bound = forward.depth() + backward.depth() + 1;
        budget.report_lower_bound(outcome.lower_bound);
        if constexpr (both_ways) {
            const Layers<Set>& other = turns ? forward : backward;
            const std::uint64_t memory = options.memory - std::min(options.memory, other.bytes());
            goes_on = side.expand_layer(
                memory, [&](Key key) { return other.contains(key); }, meeting);
        } else {
            goes_on = side.expand_layer(
                options.memory, [&](Key key) { return key == goal; }, meeting);
        }
    }
    if (meeting != no_key) {
        Path& path = outcome.path.emplace(reversed(forward.way_back(meeting)));
        for (const Move move : backward.way_back(meeting)) path.push_back(move);
    }
    forward.report(outcome);
    if (both_ways) backward.report(outcome);
    return std::move(outcome);
}

}  // namespace

Outcome breadth_first_search(const Position& position, const TextbookOptions& options, Budget& budget) {
    switch (options.method) {
        case Method::bfs_chain: return search<ChainedSet>(position, options, budget);
        case Method::bfs_linear: return search<OpenSet<Probing::linear>>(position, options, budget);
        case Method::bfs_double: return search<OpenSet<Probing::double_hashing>>(position, options, budget);
        case Method::bfs_bidirectional: return search<OpenSet<Probing::linear>, true>(position, options, budget);
        default: return search<RankSet>(position, options, budget);
    }
}

}  // namespace taquin::textbook
