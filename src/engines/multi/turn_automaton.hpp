#pragma once

#include <cstdint>
#include <vector>

#include "bounds/multi/families.hpp"

namespace taquin::multi {

/// Refuses each walk that has a stretch with the same effect as a shorter one, or as an earlier one of its length.
/// Of the shortest walks between two families, it keeps the first.
class TurnAutomaton {
public:
    using State = std::uint32_t;
    static constexpr State refused = 0;

    /// Learns from about `walks` short walks.
    TurnAutomaton(const FamilyGraph& graph, std::size_t walks);

    /// For a board in a family of `line`, with the blank where it crosses line `at`: its first move must go elsewhere.
    State start(Axis axis, int line, int at) const { return starts_[axis][line][at]; }
    /// By the line turned to.
    const State* next(State state) const { return &next_[state]; }

private:
    State add_state(int turns);
    void add_starts(const FamilyGraph& graph, const std::array<std::array<State, max_lines>, 2>& fresh);

    /// A state is the index of its first transition.
    std::vector<State> next_{refused};
    std::array<std::array<std::array<State, max_lines>, max_lines>, 2> starts_{};
};

}  // namespace taquin::multi
