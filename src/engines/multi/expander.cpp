#include "engines/multi/expander.hpp"

#include <cassert>
#include <numeric>

#include "engines/multi/instructions.hpp"

namespace taquin::multi {

template <class Instructions>
std::size_t Expander::generate(std::span<const Node> layer, std::size_t begin, std::size_t end, Axis axis) {
    const int turns = guide_.graph.lines(other(axis));
    std::size_t count = 0;
    for (std::size_t index = begin; index < end; ++index) {
        const Node parent = layer[index];
        const TurnAutomaton::State* const next = guide_.automaton.next(parent.state);
        for (int to = 0; to < turns; ++to) {
            Node& child = candidates_[count];
            child.tiles = Instructions::pick(parent.tiles, guide_.graph.turn_places(axis, parent.line, to));
            child.slack = parent.slack;
            const TurnAutomaton::State state = child.state = next[to];
            child.parent = static_cast<std::uint16_t>(index);
            child.line = static_cast<std::uint8_t>(to);
            count += state != TurnAutomaton::refused ? 1 : 0;
        }
    }
    return count;
}

template <class Instructions>
std::size_t Expander::filter(std::size_t view, std::size_t count, int turns_left) {
    const TableView& table = guide_.views[view];
    const Axis axis = axis_with(turns_left);
    for (std::size_t i = 0; i < count; ++i) {
        const Node& node = candidates_[alive_[i]];
        entries_[i] = table.entry<Instructions>(node.tiles, axis, node.line);
        prefetch(table.word(entries_[i]));
    }
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t candidate = alive_[i];
        const int slack = candidates_[candidate].slack[view];
        // A turn towards the goal leaves the distance at turns_left - 2 * slack, and any other at two more.
        const int lost = (static_cast<int>(table.bit(entries_[i])) ^ (turns_left >> 1) ^ slack) & 1;
        candidates_[candidate].slack[view] = static_cast<std::uint8_t>(slack - lost);
        alive_[kept] = candidate;
        kept += slack >= lost ? 1 : 0;
    }
    return kept;
}

std::size_t Expander::expand(std::span<const Node> layer, std::size_t begin, std::size_t end, int turns_left,
                             std::vector<Node>& children) {
    assert(turns_left > 0 && end - begin <= max_parents && end <= max_layer_size);
    std::size_t generated = 0;
    const std::size_t kept = with_instructions(guide_.use_avx2, [&]<class Instructions>(Instructions) {
        std::size_t count = generated = generate<Instructions>(layer, begin, end, axis_with(turns_left));
        std::iota(alive_.begin(), alive_.begin() + count, 0);
        for (std::size_t view = 0; view < guide_.views.size(); ++view) {
            count = filter<Instructions>(view, count, turns_left - 1);
        }
        return count;
    });
    for (std::size_t i = 0; i < kept; ++i) {
        children.push_back(candidates_[alive_[i]]);
        prefetch(guide_.automaton.next(children.back().state));
    }
    return generated;
}

}  // namespace taquin::multi
