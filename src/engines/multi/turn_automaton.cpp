#include "engines/multi/turn_automaton.hpp"

#include <bit>

#include "puzzle/random.hpp"

namespace taquin::multi {

namespace {

using Index = std::uint32_t;
constexpr Index no_walk = ~Index{0};

/// A node in the tree of the walks that are kept.
struct Walk {
    Sequence tiles;
    Axis axis;
    std::uint8_t line;
    /// The empty walk that it extends.
    std::uint8_t origin;
    /// Whether it begins a refused walk whose every shorter stretch is kept. Only these need a state.
    bool needs_state = false;
    Index parent = no_walk;
    /// Itself without the first turn.
    Index suffix = no_walk;
    /// Where its extensions are listed, unless it is among the longest.
    Index extensions = no_walk;
};

/// All walks up to some length from each line, shortest and first first, less those whose effect is already known.
class WalkTree {
public:
    WalkTree(const FamilyGraph& graph, std::size_t limit)
        : graph_(graph), slots_(std::bit_ceil(2 * limit + 64), no_walk) {
        for (const Axis axis : {row_axis, column_axis}) {
            for (int line = 0; line < graph.lines(axis); ++line) {
                add({in_order, axis, static_cast<std::uint8_t>(line), static_cast<std::uint8_t>(walks.size()), true});
            }
        }
        // Stopping within a length is safe: the walks before any other, and all suffixes, come before it.
        for (Index walk = 0; walk < walks.size() && (walks.size() < limit || is_short(walk)); ++walk) extend(walk);
    }

    Index empty_walk(Axis axis, int line) const { return (axis == row_axis ? 0 : graph_.lines(row_axis)) + line; }

    /// The longest known end of the walk with one more turn; `no_walk` if that is refused.
    Index after(Index walk, int to) const {
        while (walks[walk].extensions == no_walk) walk = walks[walk].suffix;
        return extensions_[walks[walk].extensions + to];
    }

    std::vector<Walk> walks;

private:
    bool is_short(Index walk) const { return walks[walk].parent == no_walk; }

    void extend(Index index) {
        walks[index].extensions = static_cast<Index>(extensions_.size());
        const Walk walk = walks[index];
        const Axis axis = other(walk.axis);
        for (int to = 0; to < graph_.lines(axis); ++to) {
            const Index suffix = is_short(index) ? empty_walk(axis, to) : after(walk.suffix, to);
            Index longer = no_walk;
            if (suffix != no_walk) {
                const Sequence tiles = pick(walk.tiles, graph_.turn_places(walk.axis, walk.line, to));
                longer = add({tiles, axis, static_cast<std::uint8_t>(to), walk.origin, false, index, suffix});
                if (longer == no_walk) give_state(index);
            }
            extensions_.push_back(longer);
        }
    }

    void give_state(Index walk) {
        for (; !walks[walk].needs_state; walk = walks[walk].parent) walks[walk].needs_state = true;
    }

    /// `no_walk` if another has the same effect.
    Index add(const Walk& walk) {
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(walk.tiles);
        const std::uint64_t hash = Random::mix(Random::mix(halves[0] | halves[1] << 4) + walk.origin * 16 + walk.line);
        for (auto slot = static_cast<std::size_t>(hash);; ++slot) {
            Index& index = slots_[slot & (slots_.size() - 1)];
            if (index == no_walk) {
                walks.push_back(walk);
                return index = static_cast<Index>(walks.size() - 1);
            }
            const Walk& known = walks[index];
            if (known.origin == walk.origin && known.axis == walk.axis && known.line == walk.line &&
                known.tiles == walk.tiles) {
                return no_walk;
            }
        }
    }

    const FamilyGraph& graph_;
    std::vector<Index> slots_;
    std::vector<Index> extensions_;
};

}  // namespace

TurnAutomaton::TurnAutomaton(const FamilyGraph& graph, std::size_t walks) {
    const WalkTree tree(graph, walks);
    std::vector<State> states;
    states.reserve(tree.walks.size());
    for (const Walk& walk : tree.walks) {
        states.push_back(walk.needs_state ? add_state(graph.lines(other(walk.axis))) : states[walk.suffix]);
    }
    for (Index index = 0; index < tree.walks.size(); ++index) {
        if (!tree.walks[index].needs_state) continue;
        for (int to = 0; to < graph.lines(other(tree.walks[index].axis)); ++to) {
            const Index longer = tree.after(index, to);
            next_[states[index] + to] = longer == no_walk ? refused : states[longer];
        }
    }

    std::array<std::array<State, max_lines>, 2> fresh{};
    for (const Axis axis : {row_axis, column_axis}) {
        for (int line = 0; line < graph.lines(axis); ++line) fresh[axis][line] = states[tree.empty_walk(axis, line)];
    }
    add_starts(graph, fresh);
}

TurnAutomaton::State TurnAutomaton::add_state(int turns) {
    next_.resize(next_.size() + turns, refused);
    return static_cast<State>(next_.size() - turns);
}

// The walk that is kept from the board's family might begin with the very turn that a start rules out.
// So walks are only compared from their second family on.
void TurnAutomaton::add_starts(const FamilyGraph& graph, const std::array<std::array<State, max_lines>, 2>& fresh) {
    const auto copy_without = [&](State state, int turns, int without) {
        const State copy = add_state(turns);
        for (int to = 0; to < turns; ++to) next_[copy + to] = to == without ? refused : next_[state + to];
        return copy;
    };
    for (const Axis axis : {row_axis, column_axis}) {
        const int turns = graph.lines(other(axis));
        for (int line = 0; line < graph.lines(axis); ++line) {
            const State any = add_state(turns);
            for (int to = 0; to < turns; ++to) {
                const State second = copy_without(fresh[other(axis)][to], graph.lines(axis), line);
                next_[any + to] = second;
            }
            for (int at = 0; at < turns; ++at) starts_[axis][line][at] = copy_without(any, turns, at);
        }
    }
}

}  // namespace taquin::multi
