#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "platform/budget.hpp"
#include "platform/pages.hpp"
#include "puzzle/position.hpp"

namespace taquin {

/// A move that the automaton allows, with all that a search needs to go on from it.
class Edge {
public:
    Edge() = default;
    Edge(std::uint32_t state, int fanout, int cell, Move move)
        : bits_(state << 10 | fanout << 7 | static_cast<unsigned>(move) << 5 | cell) {}

    /// Where the blank arrives.
    constexpr int cell() const { return static_cast<int>(bits_ & 31); }
    constexpr Move move() const { return static_cast<Move>(bits_ >> 5 & 3); }
    /// How many edges leave `state()`.
    constexpr std::uint32_t fanout() const { return bits_ >> 7 & 7; }
    constexpr std::uint32_t state() const { return bits_ >> 10; }

private:
    std::uint32_t bits_;
};

/// The edges that leave one state, packed to the front. State c, below the number of cells, starts a path on cell c.
using AutomatonState = std::array<Edge, 4>;

/// The edge by which a search enters the automaton.
Edge first_edge(Shape shape, int blank);

/// Learns which sequences of up to `depth` moves have a shorter or alphabetically earlier twin with the same effect,
/// and returns the states of an automaton that allows no path to contain one. Of all shortest paths between two
/// boards it allows the alphabetically first. For up to 25 cells. Nothing if the budget ends first.
std::optional<Pages> learn_automaton(Shape shape, int depth, int threads, Budget& budget);

/// Whether a search can follow every edge without leaving the board or the states.
bool is_well_formed_automaton(Shape shape, const Pages& states);

}  // namespace taquin
